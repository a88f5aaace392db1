package dev.skerry.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RevealApiTest {
    private static final String REVEAL = "/worlds/42/reveal?";

    private final Api api = TestServer.shared().api();

    @Test
    void byDefaultTheViewerStandsOnTheGround() {
        Point spawn = Reply.point(api.get("/worlds/42").ok().path("spawn"));
        String where = "x=" + spawn.x() + "&y=" + spawn.y();
        int height = api.get("/worlds/42/tiles/" + spawn.x() + "/" + spawn.y())
                .ok()
                .path("height")
                .asInt();

        JsonNode reveal = api.get(REVEAL + where).ok();

        assertThat(reveal.propertyNames()).containsExactly("shape", "cellCount");
        assertThat(reveal.path("cellCount").asInt()).isPositive();
        assertThat(reveal)
                .isEqualTo(api.get(REVEAL + where + "&z=" + height + "&eyeHeight=3&radius=24")
                        .ok());
    }

    @Test
    void fromTheSkyTheFloodFallsToTheSeaInFourSectors() {
        assertThat(api.get(REVEAL + "x=0&y=0&z=63&radius=1").ok().toString()).isEqualTo("""
                {"shape":[{"y":-1,"runs":[[0,0]]},{"y":0,"runs":[[-1,1]]},{"y":1,"runs":[[0,0]]}],"cellCount":576}""");
    }

    @Test
    void spacesAddUpToTheCellCount() {
        JsonNode reveal =
                api.get(REVEAL + "x=256&y=256&z=60&radius=128&spaces=true").ok();

        assertThat(reveal.path("spaces")
                        .valueStream()
                        .mapToLong(RevealApiTest::volume)
                        .sum())
                .isEqualTo(reveal.path("cellCount").asLong())
                .isGreaterThan(257 * 257 * 4);
    }

    @Test
    void nothingIsSeenFromInsideATown() {
        Point town = Reply.point(api.get("/worlds/42/towns").ok().at("/items/0/position"));

        assertThat(api.get(REVEAL + "x=" + town.x() + "&y=" + town.y() + "&spaces=true")
                        .ok()
                        .toString())
                .isEqualTo("{\"shape\":[],\"cellCount\":0,\"spaces\":[]}");
    }

    @Test
    void theWorldsEdgeCutsTheViewOff() {
        Bounds world = Bounds.ofWorld(512);

        JsonNode reveal = api.get(REVEAL + "x=" + world.maxX() + "&y=" + world.minY() + "&z=63&radius=2")
                .ok();

        assertThat(reveal.path("cellCount").asInt()).isEqualTo(3 * 3 * 64);
        assertThat(reveal.at("/shape/0/y").asLong()).isEqualTo(world.minY());
        assertThat(reveal.at("/shape/0/runs/0/1").asLong()).isEqualTo(world.maxX());
    }

    @ParameterizedTest
    @CsvSource({
        "y=0, missing_input, x",
        "x=0&y=1099511627776, outside_world, y",
        "x=0&y=0&radius=129, limit_exceeded, radius",
        "x=0&y=0&radius=-1, invalid_input, radius",
        "x=0&y=0&z=64, limit_exceeded, z",
        "x=0&y=0&z=-1, invalid_input, z",
        "x=0&y=0&eyeHeight=2147483647, limit_exceeded, eyeHeight",
        "x=0&y=0&spaces=maybe, invalid_input, spaces"
    })
    void badInputIsNamed(String query, String code, String field) {
        api.get(REVEAL + query).expectProblem(400, code, field);
    }

    private static long volume(JsonNode box) {
        long volume = 1;
        for (int axis = 0; axis < 3; axis++) {
            volume *= box.path("max").get(axis).asLong()
                    - box.path("min").get(axis).asLong()
                    + 1;
        }
        return volume;
    }
}
