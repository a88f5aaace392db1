package dev.skerry.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Raster;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.game.edit.Encoding;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Tiles, lookups and regions over HTTP, checked against the generator tile by tile. */
class TerrainApiTest {
    private static final int SIZE = Settings.DEFAULT.size();
    private static final long EDGE = Bounds.ofWorld(SIZE).maxX();

    private final Api api = TestServer.shared().api();
    private final Map<SectorPos, Sector> built = new HashMap<>();

    private Sector sectorAt(Point tile) {
        return built.computeIfAbsent(SectorPos.containing(tile, SIZE), new Generator(WorldSpec.ofSeed("42"))::build);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            terrain,   plain, -200,           200,            500, 60
            Terrain,   RLE,   -40,            -40,            600, 450
            elevation, rle,   400,            250,            300, 9
            moisture,  plain, 1099511627676,  -1099511627776, 100, 50
            height,    rle,   256,            0,              1,   512
            """)
    void aRegionHoldsItsTiles(String layer, String encoding, long x, long y, int width, int height) {
        JsonNode region = api.get("/worlds/42/region?x=%d&y=%d&width=%d&height=%d&layer=%s&encoding=%s"
                        .formatted(x, y, width, height, layer, encoding))
                .ok();
        Layer asked = Layer.valueOf(layer.toUpperCase(Locale.ROOT));

        assertThat(region.get("x").asLong()).isEqualTo(x);
        assertThat(region.get("encoding").stringValue()).isEqualTo(encoding.toLowerCase(Locale.ROOT));
        assertThat(region.get("rows")).hasSize(height);
        for (int row = 0; row < height; row++) {
            long tileY = y + row;
            int[] expected = LongStream.range(x, x + width)
                    .mapToObj(tileX -> new Point(tileX, tileY))
                    .mapToInt(tile -> sectorAt(tile).ground().value(asked, tile))
                    .toArray();
            int[] given = region.get("rows")
                    .get(row)
                    .valueStream()
                    .mapToInt(JsonNode::asInt)
                    .toArray();
            assertThat(encoding.equals("plain") ? given : expand(given)).isEqualTo(expected);
        }
    }

    private static int[] expand(int[] runs) {
        return IntStream.range(0, runs.length / 2)
                .flatMap(run -> IntStream.range(0, runs[2 * run + 1]).map(i -> runs[2 * run]))
                .toArray();
    }

    @Test
    void unknownTilesPassThrough() throws IOException {
        Raster raster = new Raster(Bounds.ofSize(-1, 0, 3, 1));
        Arrays.fill(raster.row(0), 0, 2, Ground.UNKNOWN);
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        RegionJson.write(raster, Layer.TERRAIN, Encoding.RLE, json);

        assertThat(json.toString(UTF_8)).endsWith("\"rows\":[[-1,2,0,1]]}");
    }

    @Test
    void theDefaultRegionIsRoundTheSpawnWhichCanBeWalked() {
        Point spawn = sectorAt(new Point(0, 0)).spawn();
        JsonNode region = api.get("/worlds/42/region").ok();
        JsonNode tile =
                api.get("/worlds/42/tiles/" + spawn.x() + "/" + spawn.y()).ok();

        assertThat(new Point(region.get("x").asLong() + 16, region.get("y").asLong() + 16))
                .isEqualTo(spawn);
        assertThat(region.at("/rows/16/16").asInt()).isEqualTo(Terrain.ROAD.code());
        assertThat(tile.get("terrain").stringValue()).isEqualTo("road");
        assertThat(tile.get("walkable").asBoolean()).isTrue();
        assertThat(tile.get("islandId").stringValue()).isEqualTo("island_0_0_0");
    }

    @Test
    void aTownsTileNamesItAndIsSolid() {
        Point town = sectorAt(new Point(0, 0)).towns().get(1).position();
        JsonNode tile = api.get("/worlds/42/tiles/" + town.x() + "/" + town.y()).ok();

        assertThat(tile.get("townId").stringValue()).isEqualTo("town_0_0_1");
        assertThat(tile.get("walkable").asBoolean()).isFalse();
    }

    @Test
    void aLookupAnswersInOrderAcrossSectors() {
        Random random = new Random(7);
        List<Point> points = Stream.concat(
                        Stream.of(new Point(EDGE, EDGE), new Point(-EDGE - 1, EDGE)),
                        Stream.generate(() -> new Point(random.nextInt(1024) - 512, random.nextInt(1024) - 512)))
                .limit(10_000)
                .toList();
        JsonNode columns = lookUp(points.stream()).ok();

        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            Island island = sectorAt(point).islandAt(point);
            assertThat(columns.get("terrain").get(i).asInt())
                    .isEqualTo(sectorAt(point).ground().value(Layer.TERRAIN, point));
            assertThat(columns.get("islandId").get(i).stringValue())
                    .isEqualTo(island == null ? null : island.id().toString());
        }
    }

    @Test
    void refusesLookupsPastTheLimits() {
        lookUp(Stream.generate(() -> new Point(0, 0)).limit(10_001)).expectProblem(400, "limit_exceeded", "points");
        lookUp(IntStream.range(0, 65).mapToObj(i -> new Point((long) i * SIZE, 0)))
                .expectProblem(400, "limit_exceeded", "points");
        lookUp(Stream.of(new Point(0, 0), new Point(0, EDGE + 1))).expectProblem(400, "outside_world", "points[1]");
        api.post("/worlds/42/tiles/lookup", "{\"points\": [[1, 2], [1.5, 2]]}")
                .expectProblem(400, "invalid_input", "points[1]");
        api.post("/worlds/42/tiles/lookup", "{\"points\": [null]}").expectProblem(400, "missing_input", "points[0]");
        api.post("/worlds/42/tiles/lookup", "{}").expectProblem(400, "missing_input", "points");
        api.post("/worlds/42/tiles/lookup", "null").expectProblem(400, "malformed_json");
    }

    private Reply lookUp(Stream<Point> points) {
        return api.post(
                "/worlds/42/tiles/lookup",
                Map.of(
                        "points",
                        points.map(point -> List.of(point.x(), point.y())).toList()));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            x=0&y=0&width=2049&height=1,                  limit_exceeded, width
            x=0&y=0&width=1&height=0,                     invalid_input,  height
            x=0&y=0&width=1,                              missing_input,  height
            x=9223372036854775807&y=0&width=2&height=1,   outside_world,  x
            x=0&y=1099511627775&width=1&height=2,         outside_world,  height
            layer=depth,                                  invalid_input,  layer
            """)
    void refusesABadRectangle(String query, String code, String field) {
        api.get("/worlds/42/region?" + query).expectProblem(400, code, field);
    }
}
