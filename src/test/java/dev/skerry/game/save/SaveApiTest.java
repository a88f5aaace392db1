package dev.skerry.game.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class SaveApiTest {

    private static final Api API = TestServer.shared().api();

    private static String save;

    @BeforeAll
    static void play() {
        save = played(false).save();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoadedGameSavesToTheSameBytes(boolean sharedFog) {
        TestGame game = played(sharedFog);
        String saved = game.save();

        TestGame copy = TestGame.load(API, saved);

        assertThat(copy.id()).isNotEqualTo(game.id());
        assertThat(copy.save()).isEqualTo(saved).doesNotContain("skerry_");
        assertThat(copy.get("").get("players")).isEqualTo(game.get("").get("players"));
        TestPlayer player = copy.rejoin(copy.get("").at("/players/0/id").asString());
        assertThat(player.get("/discoveries"))
                .isEqualTo(game.rejoin(player.id()).get("/discoveries"));
    }

    @Test
    void layoutAndFieldOrderDoNotMatter() {
        ObjectNode file = tree();
        file.set("format", file.remove("format"));

        assertThat(TestGame.load(API, "\uFEFF" + file.toPrettyString().replace("\n", "\r\n"))
                        .save())
                .isEqualTo(save);
    }

    @Test
    void decomposedAccentsDoNotMatter() {
        String world = API.post("/worlds", Map.of("seed", "Ísland", "size", 128))
                .ok()
                .get("id")
                .asString();
        TestGame game = TestGame.create(API, Map.of("world", world));
        game.join("Åsa");
        String decomposed = Normalizer.normalize(game.save(), Normalizer.Form.NFD);

        assertThat(TestGame.load(API, decomposed).save()).isEqualTo(game.save()).isNotEqualTo(decomposed);
    }

    @Test
    void theExampleInTheApiDocumentLoads() {
        assertThat(TestGame.load(API, SaveFile.EXAMPLE).terrainAt(63, 0)).isEqualTo("land");
    }

    @Test
    void aBadFileIsRefusedWithItsCauseAndCreatesNothing() {
        long games = gameCount();

        load(save.substring(0, save.length() / 2)).expectProblem(400, "malformed_json");
        load(save.replace("Scout", "Scoot")).expectProblem(400, "damaged_save", "checksum");
        load("{\"name\":\"Scout\"}").expectProblem(400, "not_a_save");
        load("{\"weather\":[1],\"format\":\"skerry-save\",\"version\":2}")
                .expectProblem(400, "save_too_new", "version");
        load("{\"players\":[" + "1,".repeat(1_000_000) + "1]}").expectProblem(413, "body_too_large");
        changed("/world", "generatorVersion", 99).expectProblem(400, "save_too_new", "world.generatorVersion");
        changed("/world/settings", "size", 100).expectProblem(400, "invalid_input", "size");
        changed("/rules", "sharedFog", true).expectProblem(400, "damaged_save", "rules.sharedFog");
        changed("/paint/1", "runs", "4095a").expectProblem(400, "damaged_save", "paint[1]");
        changed("/paint/1", "x", 0).expectProblem(400, "damaged_save", "paint[1]");
        changed("/paint/1", "x", 65).expectProblem(400, "damaged_save", "paint[1]");
        changed("/paint/0", "runs", "4096f").expectProblem(400, "damaged_save", "players[0]");
        changed("/structures/0/boxes/0", "max", List.of(0, 0, 0)).expectProblem(400, "damaged_save", "structures[0]");
        changed("/players/0", "id", "a/b").expectProblem(400, "damaged_save", "players[0]");
        changed("/players/1/chart/fog/0", "tiles", "AAAA")
                .expectProblem(400, "damaged_save", "players[1].chart.fog[0]");

        assertThat(gameCount()).isEqualTo(games);
    }

    @Test
    void noChangeOfOneValueFailsTheServerOrLeavesAGameThatDoesNotWork() {
        List<String> values = List.of(
                "null",
                "-1",
                "0",
                "64",
                "1.5",
                "9223372036854775807",
                "-9223372036854775808",
                "true",
                "\"\"",
                "\"\\u0000\"",
                "\"town_0_0_999\"",
                "\"9999999999a\"",
                "[]",
                "[[]]",
                "[null]",
                "{}",
                "[1,2,3]");
        Random random = new Random(1);
        int loaded = 0;
        for (int round = 0; round < 150; round++) {
            ObjectNode file = tree();
            file.remove("checksum");
            replaceOne(file, JsonMapper.shared().readTree(values.get(random.nextInt(values.size()))), random);

            Reply reply = load(file.toString());

            assertThat(reply.status()).as(reply::toString).isIn(201, 400);
            if (reply.status() == 201) {
                loaded++;
                JsonNode created = reply.json();
                TestGame game = new TestGame(
                        API,
                        created.get("id").asString(),
                        created.get("ownerToken").asString());
                game.get("")
                        .get("players")
                        .forEach(player ->
                                game.get("/players/" + player.get("id").asString() + "/discoveries"));
            }
        }
        assertThat(loaded).isBetween(1, 100);
    }

    @Test
    void aFileWithAnyByteDamagedIsRefusedOrLoadsUnchanged() {
        Random random = new Random(2);
        for (int round = 0; round < 150; round++) {
            byte[] file = save.getBytes(UTF_8);
            file[random.nextInt(file.length)] ^= (byte) (1 << random.nextInt(8));

            Reply reply = load(file);

            if (reply.status() != 400) {
                assertThat(TestGame.load(API, file).save()).isEqualTo(save);
            }
        }
    }

    private static TestGame played(boolean sharedFog) {
        TestGame game = TestGame.onField(Map.of("sharedFog", sharedFog));
        game.wall(30, 30, 40, 30).expect(201);
        game.wall(-5, -5, 5, -5).expect(201);
        game.join("Scout", 20, 20).headFor(35, 28);
        game.join("Åsa \"the\" 🧭").step("n");
        return game;
    }

    private static void replaceOne(JsonNode parent, JsonNode value, Random random) {
        int place = random.nextInt(parent.size());
        JsonNode child = List.copyOf(parent.values()).get(place);
        if (!child.isEmpty() && random.nextInt(8) > 0) {
            replaceOne(child, value, random);
        } else if (parent instanceof ObjectNode object) {
            object.set(List.copyOf(object.propertyNames()).get(place), value);
        } else {
            ((ArrayNode) parent).set(place, value);
        }
    }

    private static Reply changed(String parent, String field, Object value) {
        ObjectNode file = tree();
        file.remove("checksum");
        ((ObjectNode) file.at(parent)).putPOJO(field, value);
        return load(file);
    }

    private static ObjectNode tree() {
        return (ObjectNode) JsonMapper.shared().readTree(save);
    }

    private static Reply load(Object file) {
        return API.post("/games/load", file);
    }

    private static long gameCount() {
        return TestServer.shared()
                .bean(JdbcClient.class)
                .sql("SELECT COUNT(*) FROM game")
                .query(Long.class)
                .single();
    }
}
