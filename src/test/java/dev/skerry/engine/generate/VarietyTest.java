package dev.skerry.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What makes worlds worth exploring, as far as numbers can tell. */
class VarietyTest {
    private static final int TILES = 512 * 512;
    private static final List<Sector> HOMES = IntStream.range(0, 60)
            .mapToObj(seed -> home(Integer.toString(seed)))
            .toList();

    @Test
    void homeIsAContinentWithOutlyingIslands() {
        assertThat(HOMES).allSatisfy(home -> {
            assertThat(100.0 * home.landArea() / TILES).isBetween(18.0, 35.0);
            assertThat(home.islands().get(0).landArea()).isGreaterThan(home.landArea() / 2);
            assertThat(home.islands()).hasSizeGreaterThan(1);
            assertThat(home.docks()).hasSizeGreaterThan(home.islands().size());
        });
    }

    @Test
    void everyBiomeTakesAFairShareOfTheLand() {
        long[] tiles = new long[Terrain.ALL.size()];
        for (Sector home : HOMES) {
            for (byte code : home.ground().terrain()) {
                tiles[code]++;
            }
        }
        long land = (long) HOMES.size() * TILES - tiles[Terrain.SEA.code()];

        assertThat(EnumSet.range(Terrain.SHALLOWS, Terrain.ROAD))
                .allSatisfy(kind -> assertThat(100.0 * tiles[kind.code()] / land)
                        .as("%s", kind)
                        .isBetween(1.0, 60.0));
        assertThat(tiles[Terrain.BRIDGE.code()]).isGreaterThan(HOMES.size());
    }

    @Test
    void townsFavourWaterAndSomeLieInForestAndMountains() {
        List<Set<Terrain>> sites = new ArrayList<>();
        for (Sector home : HOMES) {
            for (Town town : home.towns()) {
                if (town.islandId().index() == 0) {
                    sites.add(surroundings(home, town.position()));
                }
            }
        }

        assertThat(share(sites, Terrain.SEA)).isGreaterThan(0.3);
        assertThat(share(sites, Terrain.RIVER)).isGreaterThan(0.3);
        assertThat(share(sites, Terrain.FOREST)).isGreaterThan(0.08);
        assertThat(share(sites, Terrain.MOUNTAINS)).isGreaterThan(0.08);
    }

    @Test
    void manyRiversJoinOthers() {
        long rivers = HOMES.stream().mapToInt(home -> home.rivers().size()).sum();
        long tributaries = HOMES.stream()
                .flatMap(home -> home.rivers().stream()
                        .map(river -> terrain(
                                home, river.path().points().get(river.path().length() - 1))))
                .filter(mouth -> !mouth.isOpenWater())
                .count();

        assertThat(tributaries).isBetween(rivers / 4, rivers * 3 / 4);
    }

    @Test
    void neighbouringSeedsDoNotLookAlike() {
        for (int seed = 1; seed < HOMES.size(); seed++) {
            byte[] a = HOMES.get(seed - 1).ground().terrain();
            byte[] b = HOMES.get(seed).ground().terrain();
            long both = IntStream.range(0, TILES)
                    .filter(i -> a[i] != 0 && b[i] != 0)
                    .count();
            long either = IntStream.range(0, TILES)
                    .filter(i -> a[i] != 0 || b[i] != 0)
                    .count();

            assertThat((double) both / either).isLessThan(0.7);
        }
    }

    @Test
    void seedsThatCollideAsNumbersOrHashCodesAreDifferentWorlds() {
        Stream<String> seeds = Stream.of(
                "1", "-1", "01", "Aa", "BB", "aa", "9007199254740992", "9007199254740993", "4294967297", "島", "岛");

        assertThat(seeds.map(seed -> Fingerprint.of(home(seed)))).doesNotHaveDuplicates();
    }

    @Test
    void eightByEightSectorsHoldEveryKindAndNoRepeat() {
        Generator generator = new Generator(new WorldSpec("42", Settings.DEFAULT.withSize(128), 1));
        List<Sector> sectors = IntStream.range(0, 64)
                .mapToObj(i -> generator.build(new SectorPos(i % 8 - 4, i / 8 - 4)))
                .toList();

        assertThat(sectors.stream().map(Sector::kind)).contains(SectorKind.values());
        assertThat(sectors.stream().map(sector -> sector.ground().relief().elevationRow(64)))
                .doesNotHaveDuplicates();
    }

    private static Sector home(String seed) {
        return new Generator(WorldSpec.ofSeed(seed)).build(SectorPos.HOME);
    }

    private static Terrain terrain(Sector sector, Point tile) {
        return Terrain.of(sector.ground().value(Layer.TERRAIN, tile));
    }

    private static Set<Terrain> surroundings(Sector sector, Point centre) {
        Set<Terrain> kinds = EnumSet.noneOf(Terrain.class);
        for (int i = 0; i < 49; i++) {
            kinds.add(terrain(sector, new Point(centre.x() + i % 7 - 3, centre.y() + i / 7 - 3)));
        }
        return kinds;
    }

    private static double share(List<Set<Terrain>> sites, Terrain kind) {
        return (double) sites.stream().filter(site -> site.contains(kind)).count() / sites.size();
    }
}
