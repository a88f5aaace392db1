package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Islands, towns, docks, roads and rivers over HTTP, checked against the generator and each other. */
class FeatureApiTest {
    private static final Generator GENERATOR = new Generator(WorldSpec.ofSeed("42"));

    private final Api api = TestServer.shared().api();

    private JsonNode get(String path) {
        return api.get("/worlds/42" + path).ok();
    }

    @Test
    void theSpawnIsOnTheLargestIslandWhoseShapeHasItsArea() {
        Point spawn = Reply.point(get("").get("spawn"));
        JsonNode island = get("/islands/at?x=" + spawn.x() + "&y=" + spawn.y()).get("island");
        int area = 0;
        for (JsonNode row : get("/islands/" + island.get("id").stringValue()).get("shape")) {
            for (JsonNode run : row.get("runs")) {
                area += run.get(1).asInt() - run.get(0).asInt() + 1;
            }
        }

        assertThat(island).isEqualTo(get("/islands").at("/items/0"));
        assertThat(area).isEqualTo(island.get("area").asInt());
        assertThat(get("/towns?island=ISLAND_0_0_0").get("items"))
                .hasSize(island.get("townCount").asInt());
        assertThat(get("/islands/at?x=0&y=0").get("island").isNull()).isTrue();
    }

    @Test
    void aTownsRoadsEndAtItsGate() {
        JsonNode gate = get("/towns/town_0_0_1").get("gate");

        assertThat(get("/roads?town=town_0_0_1").get("items")).isNotEmpty().allSatisfy(road -> {
            int length = road.get("length").asInt();
            boolean leaves = road.get("from").stringValue().equals("town_0_0_1");
            assertThat(road.get("path")).hasSize(length);
            assertThat(road.get("path").get(leaves ? 0 : length - 1)).isEqualTo(gate);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"towns", "docks", "roads", "rivers"})
    void whatIsListedCanBeFetched(String kind) {
        assertThat(get("/" + kind).get("items"))
                .isNotEmpty()
                .allSatisfy(thing -> assertThat(
                                get("/" + kind + "/" + thing.get("id").stringValue()))
                        .isEqualTo(thing));
    }

    @Test
    void listsAnySectorAndSaysWhich() {
        SectorPos far = IntStream.range(0, 50)
                .mapToObj(y -> new SectorPos(Integer.MIN_VALUE, Integer.MAX_VALUE - y))
                .filter(pos -> !GENERATOR.build(pos).towns().isEmpty())
                .findFirst()
                .orElseThrow();
        Town town = GENERATOR.build(far).towns().get(0);
        JsonNode towns = get("/towns?sector=" + far.x() + ",%20" + far.y());

        assertThat(Reply.point(towns.get("sector"))).isEqualTo(new Point(far.x(), far.y()));
        assertThat(Reply.point(towns.at("/items/0/position"))).isEqualTo(town.position());
        assertThat(get("/docks?island=" + town.islandId()).get("sector")).isEqualTo(towns.get("sector"));
        api.get("/worlds/42/towns?sector=0,0&island=" + town.islandId()).expectProblem(400, "invalid_input", "island");
    }

    @Test
    void refusesWhatIsNotThere() {
        api.get("/worlds/42/islands/island_0_0_9999").expectProblem(404, "island_not_found", "id");
        api.get("/worlds/42/towns/dock_0_0_0").expectProblem(404, "town_not_found", "id");
        api.get("/worlds/42/roads?town=nowhere").expectProblem(404, "town_not_found", "town");
        api.get("/worlds/42/sectors/2147483648/0").expectProblem(400, "invalid_input", "sx");
        api.get("/worlds/42/islands/at?x=1").expectProblem(400, "missing_input", "y");
        api.get("/worlds/42/towns/nearest?x=0&y=0&limit=101").expectProblem(400, "limit_exceeded", "limit");
    }

    @Test
    void theNearestTownsAreThoseOfAPlainSearch() {
        World world =
                TestServer.shared().bean(Worlds.class).of(new WorldSpec("near", Settings.DEFAULT.withSize(128), 1));
        Random random = new Random(5);
        Bounds extent = world.extent();
        for (int round = 0; round < 20; round++) {
            Point from = round == 0
                    ? new Point(extent.maxX(), extent.minY())
                    : new Point(random.nextInt(600) - 300, random.nextInt(600) - 300);
            List<Double> plain = Bounds.around(from, 8 * 128).intersection(extent).sectors(128).stream()
                    .flatMap(pos -> world.sector(pos).towns().stream())
                    .map(town -> from.distanceTo(town.position()))
                    .sorted()
                    .toList();
            NearestTowns all = NearestTowns.find(world, from, 12, 1024);
            NearestTowns cutShort = NearestTowns.find(world, from, 100, 4);

            assertThat(all.items()).extracting(NearestTowns.NearTown::distance).isEqualTo(plain.subList(0, 12));
            assertThat(all.truncated()).isFalse();
            assertThat(cutShort.items())
                    .extracting(NearestTowns.NearTown::distance)
                    .isEqualTo(plain.subList(0, cutShort.items().size()));
            assertThat(cutShort.truncated()).isTrue();
        }
    }
}
