package dev.skerry.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Tries every game call in the API document with every kind of token, so that a new call cannot be forgotten. */
class GameAccessTest {

    private static final Api API = TestServer.shared().api();
    private static final String GAME = "/api/v1/games/{game}";
    private static final String PLAYER = GAME + "/players/{player}";

    private static final Set<String> PLAYERS_OWN_CALLS = Set.of(
            "GET " + PLAYER,
            "POST " + PLAYER + "/moves",
            "GET " + PLAYER + "/discoveries",
            "GET " + PLAYER + "/explored",
            "GET " + PLAYER + "/region",
            "GET " + PLAYER + "/map.png",
            "GET " + PLAYER + "/map/{z}/{x}/{y}.png");

    private record Call(String method, String template) {
        Reply send(Api caller, TestGame game, TestPlayer player) {
            String path = template.replace("{game}", game.id())
                    .replace("{player}", player.id())
                    .replace("{file}", "heightmap.r16")
                    .replaceAll("\\{\\w+}", "3");
            return caller.send(method, path, method.startsWith("P") ? "{}" : null);
        }

        boolean isPlayersOwn() {
            return PLAYERS_OWN_CALLS.contains(method + " " + template);
        }
    }

    @TestFactory
    Stream<DynamicTest> everyCallAdmitsOnlyItsOwnTokens() {
        TestGame other = TestGame.onField();
        TestPlayer stranger = other.join("Stranger", 20, 20);
        List<Call> calls = calls();
        assertThat(calls).filteredOn(Call::isPlayersOwn).hasSameSizeAs(PLAYERS_OWN_CALLS);
        return calls.stream()
                .map(call -> DynamicTest.dynamicTest(call.toString(), () -> {
                    TestGame game = TestGame.create(API, Map.of("world", "42"));
                    TestPlayer player = game.join("Scout");
                    TestPlayer companion = game.join("Companion");
                    for (Api unknown : List.of(API, API.as("wrong"), API.as(game.token() + "0"))) {
                        call.send(unknown, game, player).expectProblem(401, "unauthorized");
                    }
                    for (Api known :
                            List.of(other.owner(), stranger.api(), companion.api(), API.as(TestServer.OPERATOR_KEY))) {
                        call.send(known, game, player).expectProblem(403, "forbidden");
                    }
                    if (call.isPlayersOwn()) {
                        assertAdmitted(call.send(player.api(), game, player));
                    } else {
                        call.send(player.api(), game, player).expectProblem(403, "forbidden");
                    }
                    assertThat(game.revision()).isEqualTo(2);
                    assertAdmitted(call.send(game.owner(), game, player));
                }));
    }

    @Test
    void aPlayerOfALoadedCopyIsNotThePlayerOfTheOriginal() {
        TestGame game = TestGame.onField();
        TestPlayer player = game.join("Scout", 20, 20);
        TestGame copy = TestGame.load(API, game.save());

        copy.rejoin(player.id()).api().get(player.path()).expectProblem(403, "forbidden");
    }

    @Test
    void aTokenEndsWhenItIsReplacedOrItsPlayerOrGameIsGone() {
        TestGame game = TestGame.onField();
        TestPlayer first = game.join("Scout", 20, 20);
        TestPlayer second = game.rejoin(first.id());
        TestPlayer companion = game.join("Companion", 20, 20);
        first.api().get(first.path()).expect(401);
        second.get("");

        game.owner().delete(first.path()).expect(204);
        second.api().get(second.path()).expect(401);
        game.owner().get(first.path()).expectProblem(404, "player_not_found");

        companion.withKey("last").step("n");
        game.owner().delete(game.path()).expect(204);
        game.owner().get(game.path()).expect(401);
        companion.api().get(companion.path()).expect(401);
    }

    @Test
    void tokensAreStoredOnlyAsHashes() {
        TestGame game = TestGame.onField();

        var rows = TestServer.shared()
                .bean(JdbcClient.class)
                .sql("SELECT * FROM game_token WHERE game_id = ?")
                .param(game.id())
                .query()
                .listOfRows();

        assertThat(rows).hasSize(1).asString().doesNotContain(game.token().substring("skerry_".length()));
    }

    /** The body or parameters may be refused, but the token was not. */
    private static void assertAdmitted(Reply reply) {
        assertThat(reply.status()).as(reply::toString).isLessThan(500).isNotIn(401, 403, 405);
        assertThat(reply.header("Cache-Control")).contains("no-store");
        assertThat(reply.header("ETag")).isNull();
    }

    private static List<Call> calls() {
        List<Call> calls = new ArrayList<>();
        API.send("GET", "/v3/api-docs", null).ok().get("paths").forEachEntry((path, methods) -> {
            if (path.startsWith(GAME)) {
                methods.propertyNames().forEach(method -> calls.add(new Call(method.toUpperCase(Locale.ROOT), path)));
            }
        });
        return calls;
    }
}
