package dev.skerry.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.platform.database.Transactions;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ConcurrentPlayTest {

    private final TestGame game = TestGame.onField();
    private final TestPlayer player = game.join("Scout", 10, 10);

    @Test
    void racingMovesAndEditsLoseNothing() {
        TestPlayer companion = game.join("Companion", 10, 40);
        long revision = game.revision();
        int each = 16;

        List<Reply> replies = atOnce(4 * each, i -> switch (i % 4) {
            case 0 -> player.order(Map.of("steps", List.of("e")));
            case 1 -> companion.order(Map.of("steps", List.of("e", "e")));
            case 2 -> game.paint(i / 4, 60, 1, 1, Terrain.SNOW);
            default -> game.wall(i / 4, 80, i / 4, 80);
        });

        assertThat(replies.stream().map(reply -> reply.json().path("revision").asLong() - revision))
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 4 * each)
                        .asLongStream()
                        .boxed()
                        .toList());
        assertThat(player.position()).isEqualTo(new Point(10 + each, 10));
        assertThat(companion.position()).isEqualTo(new Point(10 + 2 * each, 40));
        assertThat(game.get("/structures").get("items")).hasSize(each);
        assertThat(game.get("/region" + TestGame.rect(0, 60, each, 1) + "&encoding=rle")
                        .get("rows"))
                .hasToString("[[7," + each + "]]");
        TestPlayer alone = game.join("Alone", 10, 10);
        alone.headFor(10 + each, 10);
        assertThat(player.get("/explored")).isEqualTo(alone.get("/explored"));
    }

    @Test
    void longMovesThatOvertakeOneAnotherEachActOnce() {
        long revision = game.revision();
        Map<String, ?> order = Map.of("steps", Collections.nCopies(9, "e"));

        List<Reply> replies = atOnce(
                24,
                i -> i % 3 == 2
                        ? game.paint(i, 60, 1, 1, Terrain.SNOW)
                        : player.withKey("move" + i / 3).order(order));

        replies.forEach(Reply::ok);
        assertThat(player.position()).isEqualTo(new Point(10 + 8 * 9, 10));
        assertThat(game.revision()).isEqualTo(revision + 16);
    }

    @Test
    void aMoveAndAWallThatRaceForOneTileNeverBothWin() {
        for (int round = 0; round < 12; round++) {
            Point next = player.position().step(Direction.E);

            List<Reply> replies = atOnce(
                    2,
                    i -> i == 0
                            ? player.order(Map.of("steps", List.of("e")))
                            : game.wall(next.x(), next.y(), next.x(), next.y()));

            replies.get(1).expect(replies.get(0).ok().get("moved").asBoolean() ? 409 : 201);
            player.step("s");
        }
    }

    @Test
    void aRetriedMoveActsOnce() {
        long revision = game.revision();

        List<Reply> replies = atOnce(8, i -> player.withKey("once").order("{\"steps\":[\"e\"]}"));
        Reply later = player.withKey("once").order("{ \"steps\": [\"E\"] }");

        assertThat(replies)
                .extracting(Reply::text)
                .containsOnly(later.expect(200).text());
        assertThat(player.position()).isEqualTo(new Point(11, 10));
        assertThat(game.revision()).isEqualTo(revision + 1);
    }

    @Test
    void aRetriedStructureIsBuiltAndRemovedOnce() {
        String path = game.path() + "/structures";
        Map<String, ?> body = Map.of("boxes", List.of(TestGame.box(50, 50, 0, 51, 51, 5)));
        Api builder = game.owner().with("Idempotency-Key", "build");
        JsonNode built = builder.post(path, body).expect(201).json();

        assertThat(builder.post(path, body).expect(201).json()).isEqualTo(built);
        assertThat(game.get("/structures").get("items")).hasSize(1);

        Api remover = game.owner().with("Idempotency-Key", "remove");
        remover.delete(path + "/" + built.get("id").asString()).expect(204);
        remover.delete(path + "/" + built.get("id").asString()).expect(204);
    }

    @Test
    void aKeyBelongsToOneRequestOfOneToken() {
        player.withKey("mine").step("e");

        player.withKey("mine").order("{\"steps\":[\"w\"]}").expectProblem(422, "idempotency_key_reused");
        player.withKey("k".repeat(256)).order("{\"steps\":[]}").expectProblem(400, "invalid_input", "Idempotency-Key");
        game.player(player.id(), game.token()).withKey("mine").step("e");

        assertThat(player.position()).isEqualTo(new Point(12, 10));
    }

    @Test
    void receiptsAreBoundedAndALongMoveStillActsOnce() {
        Receipts receipts = TestServer.shared().bean(Receipts.class);
        Caller caller =
                TestServer.shared().bean(Tokens.class).find(game.token()).orElseThrow();
        IntFunction<Attempt> attempt = i -> new Attempt(caller, "key" + i, "request");

        TestServer.shared().bean(Transactions.class).run(() -> {
            for (int i = 0; i <= Receipts.KEYS_KEPT; i++) {
                receipts.keep(attempt.apply(i), new byte[i == 2 || i == Receipts.KEYS_KEPT ? 5_000 : 1]);
            }
        });

        assertThat(receipts.find(attempt.apply(0))).isEmpty();
        assertThat(receipts.find(attempt.apply(1))).isPresent();
        assertThatThrownBy(() -> receipts.find(attempt.apply(2))).hasMessageContaining("was carried out");
        assertThat(receipts.find(attempt.apply(Receipts.KEYS_KEPT))).isPresent();
    }

    private static List<Reply> atOnce(int count, IntFunction<Reply> call) {
        ExecutorService threads = Executors.newFixedThreadPool(Math.min(count, 16));
        try {
            var started = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> call.apply(i), threads))
                    .toList();
            return started.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
