package dev.skerry.game.save;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.game.Player;
import dev.skerry.game.Rules;
import dev.skerry.game.Secrets;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.world.Seeds;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A save as it is written. Every later version must go on reading this one, so a change to these records, or to those
 * that they hold, needs a new {@link #VERSION}.
 *
 * @param sharedChart the party's chart if fog is shared; else each player has their own
 */
@Schema(name = "Save", example = SaveFile.EXAMPLE)
@JsonInclude(JsonInclude.Include.NON_NULL)
record SaveFile(
        String format,
        int version,
        WorldSpec world,
        Rules rules,
        long revision,
        List<SavedPlayer> players,
        @Nullable SavedChart sharedChart,
        List<StructureJson> structures,
        List<SavedPaint> paint,

        @Schema(description = "Of all the rest. Leave it out of a save that you change on purpose.") @Nullable
        String checksum) {

    static final String FORMAT = "skerry-save";
    static final int VERSION = 1;

    static final String EXAMPLE = """
            {"format": "skerry-save", "version": 1,
             "world": {"seed": "42", "generatorVersion": 1, "settings": {"size": 512, "seaLevel": 600, "moisture": 0,
               "rivers": true, "minIslandSize": 50, "tilesPerTown": 10000}},
             "rules": {"sightRadius": 24, "eyeHeight": 3, "sharedFog": false}, "revision": 0,
             "players": [], "structures": [], "paint": [{"x": 0, "y": 0, "runs": "64e4032_"}]}""";

    /** The seed and the names are put in their normal form, so that the checksum outlasts another spelling of an accent. */
    SaveFile {
        world = new WorldSpec(Seeds.clean(world.seed()), world.settings(), world.generatorVersion());
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record SavedPlayer(
            String id,
            String name,
            Point position,
            @Nullable SavedChart chart) {
        SavedPlayer {
            name = Player.normalName(name);
        }
    }

    record SavedChart(List<FeatureId> discoveries, List<SavedFog> fog) {}

    /** The explored tiles of the chunk whose corner is tile (x, y), as a bit each, in Base64. */
    record SavedFog(long x, long y, String tiles) {}

    /** The paint on the chunk whose corner is tile (x, y), as {@link PaintedChunk} describes. */
    record SavedPaint(long x, long y, String runs) {}

    SaveFile withChecksum(@Nullable String value) {
        return new SaveFile(format, version, world, rules, revision, players, sharedChart, structures, paint, value);
    }

    /** SHA-256 of the other fields as compact JSON, so that it outlasts any change of layout or field order. */
    String checksumOfContents(JsonMapper json) {
        MessageDigest digest = Secrets.sha256();
        json.writer()
                .without(SerializationFeature.INDENT_OUTPUT)
                .writeValue(new DigestOutputStream(OutputStream.nullOutputStream(), digest), withChecksum(null));
        return HexFormat.of().formatHex(digest.digest());
    }
}
