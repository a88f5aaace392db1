package dev.skerry.export;

import static dev.skerry.export.ExportApiTest.first;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame;
import dev.skerry.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class GameExportTest {
    private final TestGame game = TestGame.create(TestServer.shared().api(), Map.of("world", "42"));

    /** Sea in every world, since it lies along the edges of sectors. */
    private final Downloads strip = new Downloads(game.owner(), game.path(), Bounds.ofSize(-2, 0, 4, 1));

    @Test
    void paintShowsInTheTiledMap() {
        game.paint(-1, 0, 2, 1, Terrain.ROAD).expect(200);

        assertThat(strip.json("map.tmj").at("/layers/0/data")).hasToString("[1,11,11,1]");
    }

    @Test
    void aStructureAcrossSectorsShowsOnceAndCutToTheRectangle() throws Exception {
        game.build(List.of(TestGame.box(-1, -5, 2, 9, 5, 7), TestGame.box(50, 50, 0, 51, 51, 9)))
                .expect(201);

        JsonNode objects = strip.json("map.tmj").at("/layers/1/objects");
        JsonNode features = strip.json("map.geojson").path("features");
        byte[] tmx = Downloads.unzip(strip.file("tiled.zip")).get("map.tmx");

        assertThat(objects).hasSize(1);
        assertThat(List.of("x", "y", "width", "height"))
                .map(name -> first(objects, "/type", "structure").path(name).asInt())
                .containsExactly(16, 0, 48, 16);
        assertThat(Downloads.xpath(tmx, "//object[@width=48][not(point)]//property[@name='maxZ']/@value"))
                .isEqualTo("7");
        assertThat(features).hasSize(1);
        assertThat(features.at("/0/properties")).hasToString("{\"kind\":\"structure\",\"minZ\":2,\"maxZ\":7}");
        assertThat(features.at("/0/geometry/coordinates")).hasToString("[[[-1,0],[-1,-1],[2,-1],[2,0],[-1,0]]]");
    }

    @Test
    void aPlayerMayNotExport() {
        game.join("Scout").api().get(game.path() + "/export/map.tmj").expect(403);
    }
}
