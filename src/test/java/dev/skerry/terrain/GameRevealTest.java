package dev.skerry.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.sight.Sight;
import dev.skerry.game.TestGame;
import dev.skerry.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Edits show in the very next reveal, and cost only the zones that they touch. */
class GameRevealTest {
    private static final int OPEN_SEA = 9 * 9 * 4;

    private final TestGame game = TestGame.create(TestServer.shared().api(), Map.of("world", "42"));

    @Test
    void aWallHidesWhatIsBehindItUntilItIsDeleted() {
        assertThat(cellsInView()).isEqualTo(OPEN_SEA);

        String wall = game.wall(2, -10, 2, 10).expect(201).json().path("id").asString();
        assertThat(cellsInView()).isEqualTo(6 * 9 * 4);

        game.owner().delete(game.path() + "/structures/" + wall).expect(204);
        assertThat(cellsInView()).isEqualTo(OPEN_SEA);
    }

    /** On a server of its own, since a cache that other tests have filled may not keep every octree. */
    @Test
    void paintRebuildsOneZoneAndLeavesTheOthersOfItsSector() {
        try (TestServer server = TestServer.start()) {
            TestGame painted = TestGame.create(server.api(), Map.of("world", "42"));
            Sight sight = server.bean(Sight.class);
            String overManyZones = "/reveal?x=64&y=64&z=63&radius=64";
            painted.paint(100, 100, 1, 1, Terrain.TOWN).expect(200);
            int before = painted.get(overManyZones).path("cellCount").asInt();
            long built = sight.octreesBuilt();

            painted.paint(0, 0, 1, 1, Terrain.FOREST).expect(200);

            assertThat(painted.get(overManyZones).path("cellCount").asInt()).isLessThan(before);
            assertThat(sight.octreesBuilt() - built).isEqualTo(1);
        }
    }

    private int cellsInView() {
        return game.get("/reveal?x=0&y=0&radius=4").path("cellCount").asInt();
    }
}
