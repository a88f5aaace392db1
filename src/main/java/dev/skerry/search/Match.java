package dev.skerry.search;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.world.Seeds;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A seed with the figures of its home sector, and what is needed to open it as a world. */
@Schema(name = "SeedMatch")
record Match(
        String seed,

        @Schema(description = "The world's id. Null unless the settings are the defaults: create the world by POST.")
        @Nullable
        String world,

        Settings settings,
        int islands,
        int towns,
        int landArea,
        int lakes,
        int rivers,

        @Schema(description = "Each terrain's part of the sector's tiles, from 0 to 1.")
        Map<String, Double> shares) {

    static Match of(WorldSpec spec, Sector home) {
        return new Match(
                spec.seed(),
                Seeds.idOf(spec).equals(spec.seed()) ? spec.seed() : null,
                spec.settings(),
                home.islands().size(),
                home.towns().size(),
                home.landArea(),
                home.lakeCount(),
                home.rivers().size(),
                sharesOf(home.ground().terrain()));
    }

    static String nameOf(Terrain terrain) {
        return terrain.name().toLowerCase(Locale.ROOT);
    }

    double share(Terrain terrain) {
        return Objects.requireNonNull(shares.get(nameOf(terrain)));
    }

    private static Map<String, Double> sharesOf(byte[] tiles) {
        int[] counts = new int[Terrain.ALL.size()];
        for (byte code : tiles) {
            counts[code]++;
        }
        Map<String, Double> shares = new LinkedHashMap<>();
        for (Terrain terrain : Terrain.ALL) {
            shares.put(nameOf(terrain), (double) counts[terrain.code()] / tiles.length);
        }
        return shares;
    }
}
