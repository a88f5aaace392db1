package dev.skerry.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MoveApiTest {

    private final TestGame game = TestGame.onField();
    private final TestPlayer player = game.join("Scout", 20, 20);

    @Test
    void stepsAreTakenUpToTheFirstBlockedOne() {
        game.paint(23, 21, 1, 1, Terrain.FOREST).ok();

        JsonNode move = player.step("E", "se", "e", "n");

        assertThat(move.get("path")).hasToString("[[20,20],[21,20],[22,21]]");
        assertThat(move.get("moved").asBoolean()).isTrue();
        assertThat(move.get("reason").asString()).isEqualTo("blocked");
        assertThat(move.get("cost").asDouble()).isEqualTo(2 + 2 * Math.sqrt(2));
        assertThat(player.position()).isEqualTo(new Point(22, 21));
        assertThat(player.step("e").get("moved").asBoolean()).isFalse();
        assertThat(player.step("w").has("reason")).isFalse();
    }

    @Test
    void aMoveRevealsOnlyWhatIsNew() {
        long before = player.get("").get("exploredTiles").asLong();
        assertThat(player.sees(29, 20)).isEqualTo(-1);

        JsonNode revealed = player.step("e").get("revealed");

        assertThat(revealed).hasSize(17);
        assertThat(revealed.get(8)).hasToString("{\"y\":20,\"runs\":[[29,29]]}");
        assertThat(player.get("").get("exploredTiles").asLong()).isEqualTo(before + 17);
        assertThat(player.sees(29, 20)).isEqualTo(Terrain.LAND.code());
        assertThat(player.step("w").get("revealed")).isEmpty();
        assertThat(player.get("/explored" + TestGame.rect(0, 20, 25, 1)).get("shape"))
                .hasToString("[{\"y\":20,\"runs\":[[12,24]]}]");
    }

    @Test
    void aBoatIsBoardedOnlyAtADock() {
        game.paint(22, 0, 10, 40, Terrain.SEA).ok();
        assertThat(player.step("e", "e").get("reason").asString()).isEqualTo("blocked");

        game.paint(21, 20, 1, 1, Terrain.DOCK).ok();
        JsonNode move = player.step("e", "e");

        assertThat(move.get("aboard").asBoolean()).isTrue();
        assertThat(move.at("/at/islandId").isNull()).isTrue();
        assertThat(player.get("").get("aboard").asBoolean()).isTrue();
        assertThat(player.step("w", "w").get("aboard").asBoolean()).isFalse();
    }

    @Test
    void aMoveStopsAtItsBudgetAndAtTheStepLimit() {
        JsonNode cheap =
                player.order(Map.of("to", List.of(27, 20), "maxCost", 6)).ok();
        assertThat(cheap.get("position")).hasToString("[23,20]");
        assertThat(cheap.get("reason").asString()).isEqualTo("max_cost");

        game.paint(-1100, 20, 1100, 1, Terrain.ROAD).ok();
        JsonNode far = game.player(player.id(), game.token()).headFor(-1100, 20);
        assertThat(far.get("path")).hasSize(1025);
        assertThat(far.get("reason").asString()).isEqualTo("step_limit");
    }

    @Test
    void theOwnersTokenFollowsTheBestRoute() {
        game.paint(40, 0, 1, 60, Terrain.MOUNTAINS).ok();
        JsonNode route = game.get("/route?from=20,20&to=60,20");

        JsonNode move = game.player(player.id(), game.token()).headFor(60, 20);

        assertThat(move.get("path")).isEqualTo(route.get("path"));
    }

    @Test
    void aPlayerFindsAWayThroughTheFog() {
        game.paint(40, 0, 1, 60, Terrain.MOUNTAINS).ok();
        game.wall(50, 10, 50, 70).expect(201);

        JsonNode move =
                player.order(Map.of("to", List.of(60, 20), "mode", "walk")).ok();

        assertThat(move.has("reason")).isFalse();
        assertThat(player.position()).isEqualTo(new Point(60, 20));
    }

    @Test
    void aGoalThatIsSeenToBeBlockedOrCutOffIsSaidToBe() {
        game.paint(22, 22, 3, 3, Terrain.LAKE).ok();
        game.paint(23, 23, 1, 1, Terrain.LAND).ok();

        assertThat(player.headFor(22, 22).get("reason").asString()).isEqualTo("blocked_goal");
        assertThat(player.headFor(23, 23).get("reason").asString()).isEqualTo("not_connected");
    }

    @Test
    void aWallHidesWhatIsBehindItUntilItIsRemoved() {
        String wall = game.wall(29, 0, 29, 60).expect(201).json().get("id").asString();
        player.step("e", "e", "e", "e");
        assertThat(player.sees(29, 20)).isEqualTo(Terrain.LAND.code());
        assertThat(player.sees(30, 20)).isEqualTo(-1);

        game.owner().delete(game.path() + "/structures/" + wall).expect(204);
        player.step();

        assertThat(player.sees(30, 20)).isEqualTo(Terrain.LAND.code());
    }

    @Test
    void theEdgeOfTheWorldBlocks() {
        Bounds world = Bounds.ofWorld(512);
        TestPlayer sailor = game.join("Sailor", world.maxX(), world.minY());

        assertThat(sailor.step("w", "n").get("path")).hasSize(2);
        assertThat(sailor.get("/region").get("y").asLong()).isEqualTo(world.minY());
        sailor.order(Map.of("to", List.of(world.maxX() + 1, 0))).expectProblem(400, "outside_world", "to");
    }

    @Test
    void badOrdersAreRefusedByName() {
        long revision = game.revision();

        player.order("{}").expectProblem(400, "invalid_input");
        player.order("{\"steps\":[],\"to\":[1,1]}").expectProblem(400, "invalid_input");
        player.order("{\"steps\":[\"n\",\"up\"]}").expectProblem(400, "invalid_input", "steps[1]");
        player.order("{\"to\":\"road_0_0_0\"}").expectProblem(400, "invalid_input", "to");
        player.order("{\"to\":{\"x\":1}}").expectProblem(400, "invalid_input", "to");
        player.order("{\"to\":[1,1],\"maxCost\":-1}").expectProblem(400, "invalid_input", "maxCost");
        player.order("{\"to\":[3000,1]}").expect(400);
        player.order(Map.of("steps", Collections.nCopies(1025, "n"))).expectProblem(400, "limit_exceeded", "steps");

        assertThat(game.revision()).isEqualTo(revision);
    }
}
