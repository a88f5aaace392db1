package dev.skerry.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class GameApiTest {

    private static final Api API = TestServer.shared().api();

    @Test
    void aGameWithNoBodyHasTheUsualRulesAndAWorldThatCannotBeGuessed() {
        Reply created = API.call("POST", "/games", null).expect(201);
        JsonNode game = API.as(created.json().get("ownerToken").asString())
                .send("GET", created.header("Location"), null)
                .ok();

        assertThat(game.get("world").asString()).matches("[0-9a-f]{32}");
        assertThat(game.toString())
                .endsWith("\"sightRadius\":24,\"eyeHeight\":3,\"sharedFog\":false,\"revision\":0,\"players\":[]}");
    }

    @Test
    void badRulesAndUnknownWorldsAreRefused() {
        API.post("/games", Map.of("sightRadius", 1)).expectProblem(400, "invalid_input", "sightRadius");
        API.post("/games", Map.of("eyeHeight", 64)).expectProblem(400, "limit_exceeded", "eyeHeight");
        API.post("/games", Map.of("world", "never~made")).expectProblem(404, "world_not_found", "world");
    }

    @Test
    void aPlayerStartsAtTheSpawnAndKnowsItsIslandAndTown() {
        TestPlayer player = TestGame.create(API, Map.of("world", "42")).join("  Scout ");
        JsonNode town = API.get("/worlds/42/towns").ok().at("/items/0");

        assertThat(player.get("").get("name").asString()).isEqualTo("Scout");
        assertThat(player.position())
                .isEqualTo(Reply.point(API.get("/worlds/42").ok().get("spawn")));
        assertThat(player.get("/discoveries").get("towns")).contains(town);
        assertThat(player.get("/discoveries").at("/islands/0/id")).isEqualTo(town.get("islandId"));
        assertThat(player.step().at("/at/townId")).isEqualTo(town.get("id"));
    }

    @Test
    void theOwnerPlacesAndRenamesAPlayer() {
        TestGame game = TestGame.onField();
        TestPlayer player = game.join("Scout", 20, 20);
        TestPlayer companion = game.join("Companion", 20, 20);
        game.paint(70, 70, 1, 1, Terrain.LAKE).ok();

        game.owner().patch(player.path(), "{\"position\":[70,70]}").expectProblem(409, "position_blocked", "position");
        game.owner().patch(player.path(), "{\"name\":\"a\\nb\"}").expectProblem(400, "invalid_input", "name");
        assertThat(player.sees(70, 70)).isEqualTo(-1);
        game.owner().patch(player.path(), "{\"position\":[71,70]}").ok();
        game.owner().patch(player.path(), "{\"name\":\"<b>Guide\"}").ok();

        assertThat(player.sees(70, 70)).isEqualTo(Terrain.LAKE.code());
        assertThat(companion.get("").get("party")).hasToString("[{\"name\":\"<b>Guide\",\"position\":[71,70]}]");
    }
}
