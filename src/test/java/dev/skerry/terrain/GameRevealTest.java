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

    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.create(server.api(), Map.of("world", "42"));

    @Test
    void aWallHidesWhatIsBehindItUntilItIsDeleted() {
        assertThat(cellsInView()).isEqualTo(OPEN_SEA);

        String wall = game.wall(2, -10, 2, 10).expect(201).json().path("id").asString();
        assertThat(cellsInView()).isEqualTo(6 * 9 * 4);

        game.owner().delete(game.path() + "/structures/" + wall).expect(204);
        assertThat(cellsInView()).isEqualTo(OPEN_SEA);
    }

    @Test
    void paintRebuildsOneZoneAndLeavesTheOthersOfItsSector() {
        Sight sight = server.bean(Sight.class);
        String overManyZones = "/reveal?x=64&y=64&z=63&radius=64";
        game.paint(100, 100, 1, 1, Terrain.TOWN).expect(200);
        int before = game.get(overManyZones).path("cellCount").asInt();
        long built = sight.octreesBuilt();

        game.paint(0, 0, 1, 1, Terrain.FOREST).expect(200);

        assertThat(game.get(overManyZones).path("cellCount").asInt()).isLessThan(before);
        assertThat(sight.octreesBuilt() - built).isEqualTo(1);
    }

    private int cellsInView() {
        return game.get("/reveal?x=0&y=0&radius=4").path("cellCount").asInt();
    }
}
