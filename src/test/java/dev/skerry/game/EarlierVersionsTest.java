package dev.skerry.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Opens what each released version left behind. A version's folder holds its H2 file, a save of the game in that file,
 * and {@code replies.json}: the game's tokens, and what that version answered to some calls. A release adds a folder,
 * and never changes an older one.
 */
class EarlierVersionsTest {

    static List<Path> versions() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/test/resources/fixtures"))) {
            return folders.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    @DisabledIfSystemProperty(named = "skerry.test.postgresql", matches = "true")
    void itsDatabaseOpensWhole(Path version, @TempDir Path dataDir) throws IOException {
        JsonNode then = repliesOf(version);
        try (InputStream file = new GZIPInputStream(Files.newInputStream(version.resolve("skerry.mv.db.gz")))) {
            Files.copy(file, dataDir.resolve("skerry.mv.db"));
        }

        try (TestServer server = TestServer.start("skerry.data-dir=" + dataDir)) {
            TestGame game = new TestGame(
                    server.api(),
                    then.get("gameId").asString(),
                    then.get("ownerToken").asString());
            Function<String, TestPlayer> players =
                    id -> game.player(id, then.get("playerTokens").get(id).asString());
            JsonNode move = then.get("lastMove");
            Reply retry = players.apply(move.get("player").asString())
                    .withKey(move.get("key").asString())
                    .order(move.get("order"));

            assertHolds("a retried move", move.get("reply"), retry.ok());
            assertWhole(then, game, players);
            MeterRegistry metrics = server.bean(MeterRegistry.class);
            assertThat(metrics.timer("skerry.sectors.read").count()).isPositive();
            assertThat(metrics.timer("skerry.sectors.built").count()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsSaveLoadsWhole(Path version) throws IOException {
        TestGame game = TestGame.load(TestServer.shared().api(), Files.readAllBytes(version.resolve("save.json")));

        assertWhole(repliesOf(version), game, id -> game.player(id, game.token()));
    }

    private static JsonNode repliesOf(Path version) {
        return JsonMapper.shared().readTree(version.resolve("replies.json"));
    }

    /** Everything is answered as it was, and every player can play on. */
    private static void assertWhole(JsonNode then, TestGame game, Function<String, TestPlayer> players) {
        Api anyone = game.server();
        assertAnswers(then.get("worlds"), call -> anyone.get(call).ok());
        assertAnswers(then.get("game"), game::get);
        then.get("players").forEachEntry((id, replies) -> assertAnswers(replies, players.apply(id)::get));
        for (String id : then.get("players").propertyNames()) {
            JsonNode look = players.apply(id).step();
            assertThat(look.get("revealed")).isEmpty();
            assertThat(look.get("discoveries")).isEmpty();
        }
    }

    private static void assertAnswers(JsonNode replies, Function<String, JsonNode> ask) {
        assertThat(replies).isNotEmpty();
        replies.forEachEntry((call, reply) -> assertHolds(call, reply, ask.apply(call)));
    }

    /** A later version may add fields to a reply, but may not change or drop any. */
    private static void assertHolds(String place, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertHolds(place + " " + field, value, now.path(field)));
        } else if (then.isArray() && then.size() == now.size()) {
            for (int i = 0; i < then.size(); i++) {
                assertHolds(place + "[" + i + "]", then.get(i), now.path(i));
            }
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }
}
