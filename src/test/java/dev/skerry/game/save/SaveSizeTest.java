package dev.skerry.game.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.Player;
import dev.skerry.game.Quotas;
import dev.skerry.game.Rules;
import dev.skerry.game.edit.BoxCorners;
import dev.skerry.game.edit.PaintedChunk;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.platform.limit.Limits;
import dev.skerry.testing.TestServer;
import dev.skerry.world.Seeds;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

class SaveSizeTest {

    /** Every item at its longest: at the world's far corner, with no runs in the paint and a name of escapes. */
    @Test
    void theLargestItemsFitWhatTheQuotasAllowFor() {
        JsonMapper json = TestServer.shared().bean(JsonMapper.class);
        long far = Bounds.ofWorld(2048).minX();
        String id = "i".repeat(32);
        String wide = "🧭";
        List<Long> corner = List.of(far, far, 63L);
        var feature =
                new FeatureId(FeatureId.Kind.ISLAND, new SectorPos(Integer.MIN_VALUE, Integer.MIN_VALUE), 999_999_999);
        var fog = new SaveFile.SavedFog(far, far, Base64.getEncoder().encodeToString(new byte[Explored.CHUNK_BYTES]));
        var chart = new SaveFile.SavedChart(Collections.nCopies(20, feature), Collections.nCopies(20, fog));
        int many = 1_000;
        SaveFile save = new SaveFile(
                SaveFile.FORMAT,
                SaveFile.VERSION,
                WorldSpec.ofSeed(wide.repeat(Seeds.MAX_LENGTH)),
                Rules.DEFAULT,
                Long.MAX_VALUE,
                Collections.nCopies(
                        many,
                        new SaveFile.SavedPlayer(id, wide.repeat(Player.MAX_NAME_LENGTH), new Point(far, far), chart)),
                null,
                Collections.nCopies(20 * many, new StructureJson(id, List.of(new BoxCorners(corner, corner)))),
                Collections.nCopies(many, new SaveFile.SavedPaint(far, far, "ab".repeat(PaintedChunk.TILES / 2))),
                "c".repeat(64));
        SaveSize size = new SaveSize(
                new Quotas(1, many, many, 20 * many, 0, 20 * many, 20 * many),
                TestServer.shared().bean(Limits.class));

        byte[] file = json.writeValueAsBytes(save);

        long tokens = 0;
        try (JsonParser parser = json.createParser(file)) {
            while (parser.nextToken() != null) {
                tokens++;
            }
        }
        assertThat((long) file.length).isLessThanOrEqualTo(size.bytes());
        assertThat(tokens).isLessThanOrEqualTo(size.allowance().tokens());
    }

    @Test
    void quotasThatAllowASaveTooLargeToLoadAreRefused() {
        Limits limits = TestServer.shared().bean(Limits.class);

        assertThatThrownBy(() -> new SaveSize(new Quotas(1, 1, 1_000_000, 1, 1, 1, 1), limits))
                .hasMessageContaining("large-body-size");
    }
}
