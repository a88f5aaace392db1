package dev.skerry.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.TestServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays on a server of its own, which is restarted. */
class JourneyTest {

    private static final int MAX_MOVES = 50;
    private static final List<String> WHAT_A_PLAYER_HAS = List.of("", "/explored", "/discoveries", "/region");

    private static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "skerry.limits.touched-tiles=" + 4 * 512 * 512,
                "skerry.limits.game.players=2",
                "skerry.limits.game.paint-chunks=4",
                "skerry.limits.game.boxes=2",
                "skerry.limits.game.box-tiles=100",
                "skerry.limits.game.fog-chunks=100");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aVoyageToAnotherIslandOutlastsARestartAndAMoveToAnotherServer() {
        TestGame game = TestGame.create(server.api(), Map.of("world", "42"));
        TestPlayer player = game.join("Scout");
        game.paint(-3, -3, 2, 2, Terrain.DESERT).ok();
        game.wall(-9, -9, -8, -8).expect(201);
        JsonNode town = townOffTheMainIsland();

        List<JsonNode> moves = travel(player, town.get("position"));

        JsonNode last = moves.get(moves.size() - 1);
        assertThat(last.get("position")).isEqualTo(town.get("gate"));
        assertThat(last.at("/at/townId")).isEqualTo(town.get("id"));
        List<JsonNode> found = moves.stream()
                .flatMap(move -> move.get("discoveries").valueStream())
                .toList();
        assertThat(found)
                .extracting(one -> one.get("id"))
                .doesNotHaveDuplicates()
                .contains(town.get("id"), town.get("islandId"));
        assertThat(found).extracting(one -> one.get("kind").asString()).contains("island", "town", "dock");
        List<JsonNode> before = WHAT_A_PLAYER_HAS.stream().map(player::get).toList();

        server.restart();

        assertThat(player.withKey("leg" + (moves.size() - 1))
                        .order(Map.of("to", town.get("position")))
                        .ok())
                .isEqualTo(last);
        assertThat(WHAT_A_PLAYER_HAS.stream().map(player::get)).isEqualTo(before);

        TestGame copy = TestGame.load(TestServer.shared().api(), game.save());

        assertThat(WHAT_A_PLAYER_HAS.stream().map(copy.player(player.id(), copy.token())::get))
                .isEqualTo(before);
        assertThat(copy.terrainAt(-2, -2)).isEqualTo("desert");
        assertThat(copy.get("/structures")).isEqualTo(game.get("/structures"));
        JsonNode firstTown = before.get(2).at("/towns/0");
        assertThat(travel(copy.rejoin(player.id()), firstTown.get("id"))).isNotEmpty();
        assertThat(copy.get("").at("/players/0/position")).isEqualTo(firstTown.get("gate"));
    }

    @Test
    void aWritePastAQuotaIsRefusedWhole() {
        TestGame game = TestGame.create(server.api(), Map.of("world", "42", "sightRadius", 128));
        TestPlayer sailor = game.join("Sailor", 0, 0);
        game.join("Mate", 0, 0);
        game.paint(-1, -1, 2, 2, Terrain.SEA).ok();
        game.wall(20, 20, 28, 29).expect(201);
        String before = game.save();

        game.owner().post(game.path() + "/players", Map.of("name", "Third")).expectProblem(409, "quota_exceeded");
        game.paint(0, 5, 65, 1, Terrain.LAND).expectProblem(409, "quota_exceeded");
        game.wall(40, 40, 50, 40).expectProblem(409, "quota_exceeded");
        game.build(Collections.nCopies(2, TestGame.box(9, 9, 0, 9, 9, 0))).expectProblem(409, "quota_exceeded");
        sailor.order(Map.of("steps", Collections.nCopies(1024, "e"))).expectProblem(409, "quota_exceeded");

        assertThat(game.save()).isEqualTo(before);
        assertThat(TestGame.load(server.api(), before).save()).isEqualTo(before);
    }

    @Test
    void aGamePastALoweredQuotaCanBeCutBack() {
        server.restart("skerry.limits.game.paint-chunks=6");
        TestGame game = TestGame.create(server.api(), Map.of("world", "42"));
        game.paint(0, 0, 6 * 64, 1, Terrain.LAND).ok();
        server.restart("skerry.limits.game.paint-chunks=4");

        game.owner()
                .delete(game.path() + "/region" + TestGame.rect(0, 0, 64, 1))
                .ok();
        game.wall(9, 9, 9, 9).expect(201);

        assertThat(game.terrainAt(0, 0)).isEqualTo("sea");
        game.paint(0, 0, 1, 1, Terrain.LAND).expectProblem(409, "quota_exceeded");
    }

    @Test
    void aQuestLogOfManySectorsComesInPages() {
        TestGame game = TestGame.create(server.api(), Map.of("world", "42"));
        TestPlayer player = game.join("Scout");
        ObjectNode save = (ObjectNode) JsonMapper.shared().readTree(game.save());
        save.remove("checksum");
        ArrayNode ids = ((ArrayNode) save.at("/players/0/chart/discoveries")).removeAll();
        List.of("town_0_1_0", "town_0_2_0", "town_0_3_0", "town_0_4_0", "town_0_0_0")
                .forEach(ids::add);
        TestPlayer loaded = TestGame.load(server.api(), save).rejoin(player.id());

        assertThat(loaded.get("/discoveries").get("next").asString()).isEqualTo("4");
        JsonNode last = loaded.get("/discoveries?after=4");
        assertThat(last.at("/towns/0/id").asString()).isEqualTo("town_0_0_0");
        assertThat(last.has("next")).isFalse();
    }

    /** Sends the move again for as long as it only ran out of steps. */
    private static List<JsonNode> travel(TestPlayer player, JsonNode to) {
        List<JsonNode> moves = new ArrayList<>();
        String reason = "step_limit";
        while (reason.equals("step_limit") && moves.size() < MAX_MOVES) {
            JsonNode move =
                    player.withKey("leg" + moves.size()).order(Map.of("to", to)).ok();
            moves.add(move);
            reason = move.path("reason").asString("");
        }
        assertThat(reason).isEmpty();
        return moves;
    }

    private static JsonNode townOffTheMainIsland() {
        JsonNode towns = server.api().get("/worlds/42/towns").ok().get("items");
        return towns.valueStream()
                .filter(town -> !town.get("islandId").equals(towns.at("/0/islandId")))
                .findFirst()
                .orElseThrow();
    }
}
