package dev.skerry.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules of generation, over many seeds, sectors and settings. {@link Specimen#check} throws if one is broken. */
class GeneratorRulesTest {
    private static final List<Integer> FAR = List.of(Integer.MIN_VALUE, -1, 0, 1, 1_000_003, Integer.MAX_VALUE);

    @Test
    void holdAtHomeForAThousandSeeds() {
        long withSpawnOnLargestIsland = IntStream.range(0, 1_000)
                .parallel()
                .mapToObj(seed -> Specimen.check(WorldSpec.ofSeed(Integer.toString(seed)), SectorPos.HOME))
                .filter(home -> home.islands().get(0).shape().contains(home.spawn()))
                .count();

        assertThat(withSpawnOnLargestIsland).isEqualTo(1_000);
    }

    @Test
    void holdAnywhereWithAnySettings() {
        IntStream.range(0, Integer.getInteger("skerry.test.sectors", 1_500))
                .parallel()
                .forEach(trial -> {
                    Random random = new Random(trial * 7_919L);
                    WorldSpec spec = new WorldSpec("trial " + trial, randomSettings(random, trial), 1);
                    SectorPos pos = trial % 3 == 0 ? SectorPos.HOME : new SectorPos(anywhere(random), anywhere(random));

                    assertShortcutsAgree(spec, Specimen.check(spec, pos));
                });
    }

    @Test
    void homeIsRaisedWhenTheSettingsWouldDrownIt() {
        Settings harshest = new Settings(128, 750, 0, true, 5_000, 1_000);
        for (int seed = 0; seed < 200; seed++) {
            WorldSpec spec = new WorldSpec(Integer.toString(seed), harshest, 1);

            Sector home = Specimen.check(spec, SectorPos.HOME);

            assertThat(home.raised()).isTrue();
            assertThat(home.landArea()).isGreaterThanOrEqualTo(5_000);
            assertShortcutsAgree(spec, home);
        }
    }

    @Test
    void holdInTheLargestMostCrowdedSector() {
        Settings crowded = new Settings(2048, 560, 300, true, 16, 1_000);

        Sector home = Specimen.check(new WorldSpec("crowded", crowded, 1), SectorPos.HOME);

        assertThat(home.towns()).hasSizeGreaterThan(1_000);
    }

    /** Restoring a sector and finding only its coast skip stages, and must still tell the same story. */
    private static void assertShortcutsAgree(WorldSpec spec, Sector sector) {
        Generator generator = new Generator(spec);
        Ground restored = generator.restore(sector.pos(), sector.ground().terrain(), sector.raised());
        Sector reassembled = new Sector(
                sector.kind(),
                restored,
                sector.raised(),
                sector.lakeCount(),
                sector.islands(),
                sector.towns(),
                sector.docks(),
                sector.roads(),
                sector.rivers());
        Coast coast = generator.coast(sector.pos());

        assertThat(Fingerprint.of(reassembled)).as("%s", spec).isEqualTo(Fingerprint.of(sector));
        assertThat(List.of(coast.islandCount(), coast.landArea(), coast.lakeCount()))
                .containsExactly(sector.islands().size(), sector.landArea(), sector.lakeCount());
    }

    private static Settings randomSettings(Random random, int trial) {
        int size = trial % 250 == 0 ? 1024 : trial % 10 == 0 ? 512 : 128 << random.nextInt(2);
        return new Settings(
                size,
                oftenExtreme(random, Settings.MIN_SEA_LEVEL, Settings.MAX_SEA_LEVEL),
                oftenExtreme(random, Settings.MIN_MOISTURE, Settings.MAX_MOISTURE),
                random.nextInt(5) > 0,
                random.nextBoolean()
                        ? Settings.MIN_MIN_ISLAND_SIZE
                        : oftenExtreme(random, Settings.MIN_MIN_ISLAND_SIZE, Settings.MAX_MIN_ISLAND_SIZE),
                oftenExtreme(random, Settings.MIN_TILES_PER_TOWN, Settings.MAX_TILES_PER_TOWN));
    }

    private static int oftenExtreme(Random random, int min, int max) {
        return List.of(min, max, random.nextInt(min, max)).get(random.nextInt(3));
    }

    private static int anywhere(Random random) {
        return random.nextBoolean() ? random.nextInt() : FAR.get(random.nextInt(FAR.size()));
    }
}
