package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Packing a sector loses nothing, and damaged runs are refused. */
class SectorRowTest {

    @Test
    void aPackedSectorComesBackEqual() throws IOException {
        Random random = new Random(11);
        for (int round = 0; round < 60; round++) {
            Settings settings =
                    new Settings(128, 560 + random.nextInt(191), 0, true, round % 3 == 0 ? 5_000 : 16, 1_000);
            SectorPos pos = round % 2 == 0 ? SectorPos.HOME : new SectorPos(random.nextInt(), random.nextInt());
            SectorKey key = new SectorKey(new WorldSpec("row" + round, settings, 1), pos);
            Sector built = new Generator(key.spec()).build(pos);
            Sector restored =
                    SectorRow.pack(key, SectorContents.of(built)).unpack().restore(key);

            assertThat(Fingerprint.of(restored)).isEqualTo(Fingerprint.of(built));
            assertThat(featuresOf(restored)).isEqualTo(featuresOf(built));
        }
    }

    private static List<Object> featuresOf(Sector sector) {
        return List.of(
                sector.kind(),
                sector.lakeCount(),
                sector.islands(),
                sector.towns(),
                sector.docks(),
                sector.roads(),
                sector.rivers());
    }

    @Test
    void theFormatOfRunsIsFixed() {
        byte[] terrain = new byte[12];
        Arrays.fill(terrain, 1, 10, Terrain.TOWN.code());

        assertThat(TerrainRuns.pack(terrain)).asHexString().isEqualTo("008D0110");
    }

    @Test
    void anyBytesAreRunsOrAreRefused() {
        Random random = new Random(13);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            byte[] packed = new byte[random.nextInt(8)];
            random.nextBytes(packed);
            try {
                byte[] terrain = TerrainRuns.unpack(packed, 8);
                assertThat(TerrainRuns.unpack(TerrainRuns.pack(terrain), 8)).isEqualTo(terrain);
            } catch (IllegalArgumentException damaged) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 19_999);
    }
}
