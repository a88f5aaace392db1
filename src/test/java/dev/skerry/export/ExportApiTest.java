package dev.skerry.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ExportApiTest {
    private static final String WORLD = "/worlds/42";

    private final Api api = TestServer.shared().api();
    private final Downloads acrossSectors = new Downloads(api, WORLD, Bounds.ofSize(-40, -30, 330, 290));
    private final Point spawn = Reply.point(api.get(WORLD).ok().path("spawn"));
    private final Downloads roundSpawn = new Downloads(api, WORLD, Bounds.around(spawn, 10));

    @ParameterizedTest
    @CsvSource({
        "map.tmj, application/json",
        "tiled.zip, application/zip",
        "map.geojson, application/geo+json",
        "heightmap.png, image/png",
        "heightmap.r16, application/octet-stream"
    })
    void everyFileIsADownloadOfTheHomeSectorByDefault(String file, String type) {
        Reply reply = api.get(WORLD + "/export/" + file).expect(200);

        assertThat(reply.header("Content-Type")).isEqualTo(type);
        assertThat(reply.header("Content-Disposition")).isEqualTo("attachment; filename=\"" + file + "\"");
        assertThat(reply.bytes()).isEqualTo(new Downloads(api, WORLD, Bounds.ofSize(0, 0, 512, 512)).file(file));
    }

    @Test
    void bothTiledFormatsHoldTheRegionsTerrain() throws Exception {
        int[] gids = Arrays.stream(acrossSectors.region("terrain"))
                .map(code -> code + 1)
                .toArray();

        Map<String, byte[]> zip = Downloads.unzip(acrossSectors.file("tiled.zip"));

        assertThat(zip.keySet()).containsExactly("map.tmx", "map.tmj", "tileset.png");
        assertThat(zip.get("map.tmj")).isEqualTo(acrossSectors.file("map.tmj"));
        assertThat(acrossSectors
                        .json("map.tmj")
                        .at("/layers/0/data")
                        .valueStream()
                        .mapToInt(JsonNode::asInt)
                        .toArray())
                .isEqualTo(gids);
        String csv = Downloads.xpath(zip.get("map.tmx"), "//layer/data");
        assertThat(Arrays.stream(csv.split(","))
                        .map(String::strip)
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .isEqualTo(gids);
    }

    @Test
    void tiledObjectsStandInTheMiddleOfTheirTiles() {
        JsonNode map = roundSpawn.json("map.tmj");
        JsonNode town = api.get(WORLD + "/towns").ok().at("/items/0");

        JsonNode townObject = first(map.at("/layers/1/objects"), "/type", "town");
        JsonNode spawnObject = first(map.at("/layers/1/objects"), "/type", "spawn");

        assertThat(townObject.path("name")).isEqualTo(town.path("name"));
        assertThat(first(townObject.path("properties"), "/name", "id").path("value"))
                .isEqualTo(town.path("id"));
        int tile = townObject.path("y").asInt() / 16 * 21 + townObject.path("x").asInt() / 16;
        assertThat(map.at("/layers/0/data/" + tile).asInt()).isEqualTo(Terrain.TOWN.code() + 1);
        assertThat(List.of(spawnObject.path("x").asInt(), spawnObject.path("y").asInt()))
                .containsOnly(10 * 16 + 8);
    }

    @Test
    void aTileInTheFarCornerKeepsItsOriginAsText() {
        long last = Bounds.ofWorld(512).maxX();
        Downloads corner = new Downloads(api, WORLD, Bounds.ofSize(last, last, 1, 1));

        JsonNode map = corner.json("map.tmj");

        assertThat(map.at("/layers/0/data").toString()).isEqualTo("[1]");
        assertThat(first(map.path("properties"), "/name", "originX")
                        .path("value")
                        .stringValue())
                .isEqualTo("1099511627775");
        assertThat(corner.json("map.geojson").path("features")).isEmpty();
    }

    @Test
    void geoJsonHasWhatTheListsHave() {
        JsonNode features = api.get(WORLD + "/export/map.geojson").ok().path("features");

        for (String kind : List.of("island", "town", "dock")) {
            assertThat(features.valueStream()
                            .map(feature -> feature.path("properties"))
                            .filter(properties ->
                                    properties.path("kind").asString().equals(kind))
                            .map(properties -> properties.path("id")))
                    .containsExactlyElementsOf(
                            api.get(WORLD + "/" + kind + "s").ok().path("items").findValues("id"));
        }
        assertThat(features.findValuesAsString("kind")).contains("road", "river");
        assertThat(first(features, "/properties/kind", "spawn")
                        .at("/geometry/coordinates")
                        .toString())
                .isEqualTo("[" + spawn.x() + ".5,-" + spawn.y() + ".5]");
    }

    @Test
    void geoJsonIsCutToTheRectangleWithItsShellsAnticlockwise() {
        JsonNode features = new Downloads(api, WORLD, Bounds.around(spawn, 0))
                .json("map.geojson")
                .path("features");

        assertThat(first(features, "/properties/kind", "island")
                        .at("/geometry/coordinates")
                        .toString())
                .isEqualTo("[[[%1$d,%3$d],[%1$d,%4$d],[%2$d,%4$d],[%2$d,%3$d],[%1$d,%3$d]]]"
                        .formatted(spawn.x(), spawn.x() + 1, -spawn.y(), -spawn.y() - 1));
        assertThat(features.findValuesAsString("kind")).containsOnly("island", "road", "spawn");
    }

    @Test
    void bothHeightmapsGiveBackTheElevation() throws IOException {
        int[] elevation = acrossSectors.region("elevation");

        int[] r16 = ByteBuffer.wrap(acrossSectors.file("heightmap.r16"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asCharBuffer()
                .chars()
                .toArray();
        int[] png = ImageIO.read(new ByteArrayInputStream(acrossSectors.file("heightmap.png")))
                .getRaster()
                .getPixels(0, 0, 330, 290, (int[]) null);

        assertThat(png).isEqualTo(r16);
        assertThat(Arrays.stream(r16)
                        .map(sample -> Math.round(sample * 1550f / 65535))
                        .toArray())
                .isEqualTo(elevation);
    }

    @ParameterizedTest
    @CsvSource({
        "map.kml, invalid_input, file",
        "map.tmj?x=0&y=0&width=2049&height=1, limit_exceeded, width",
        "tiled.zip?x=0&y=0&width=5, missing_input, height",
        "heightmap.png?x=1099511627775&y=0&width=2&height=1, outside_world, width"
    })
    void badInputIsNamed(String request, String code, String field) {
        api.get(WORLD + "/export/" + request).expectProblem(400, code, field);
    }

    static JsonNode first(JsonNode list, String pointer, String value) {
        return list.valueStream()
                .filter(item -> item.at(pointer).asString().equals(value))
                .findFirst()
                .orElseThrow();
    }
}
