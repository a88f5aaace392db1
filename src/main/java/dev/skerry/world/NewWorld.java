package dev.skerry.world;

import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The body that creates a world. Whatever is left out takes its default. */
public record NewWorld(
        @Schema(
                description = "Any text of up to 200 characters, or a whole number. Random if left out.",
                example = "Saltmarsh")
        @Nullable
        String seed,

        @Schema(description = "The side of a sector in tiles: 128, 256, 512, 1024 or 2048.", example = "512") @Nullable
        Integer size,

        @Schema(description = "From 560 to 750. A higher sea leaves less land.", example = "600") @Nullable
        Integer seaLevel,

        @Schema(description = "From -300 (desert) to 300 (forest).", example = "0") @Nullable
        Integer moisture,

        @Schema(description = "Whether rivers flow.", example = "true") @Nullable
        Boolean rivers,

        @Schema(description = "From 16 to 5,000. An island with less dry land sinks.", example = "50") @Nullable
        Integer minIslandSize,

        @Schema(
                description = "From 1,000 to 100,000. An island has one town, and one more for each this many tiles.",
                example = "10000")
        @Nullable
        Integer tilesPerTown) {

    static final NewWorld RANDOM = new NewWorld(null, null, null, null, null, null, null);

    WorldSpec spec() {
        Settings settings = toSettings();
        return new WorldSpec(seed == null ? Seeds.random() : Seeds.clean(seed), settings, 1);
    }

    public Settings toSettings() {
        Settings usual = Settings.DEFAULT;
        return new Settings(
                Objects.requireNonNullElse(size, usual.size()),
                Objects.requireNonNullElse(seaLevel, usual.seaLevel()),
                Objects.requireNonNullElse(moisture, usual.moisture()),
                Objects.requireNonNullElse(rivers, usual.rivers()),
                Objects.requireNonNullElse(minIslandSize, usual.minIslandSize()),
                Objects.requireNonNullElse(tilesPerTown, usual.tilesPerTown()));
    }
}
