package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.testing.Api;
import dev.skerry.testing.Postgres;
import dev.skerry.testing.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes on one PostgreSQL behind nginx, one of which is killed in each of {@code -Drounds} rounds. */
class ClusterIT {

    private static final int ROUNDS = Integer.getInteger("rounds", 1);
    private static final int RACERS = 8;
    private static final int RACING_STEPS = 400;

    private static Postgres postgres;
    private static List<Node> nodes = List.of();
    private static Nginx nginx;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        postgres = new Postgres();
        nodes = List.of(node(folder), node(folder));
        // Together, so that they race to create the tables.
        var first = Workload.inBackground(nodes.get(0)::start);
        nodes.get(1).start();
        first.join();
        nginx = new Nginx(folder, nodes);
    }

    @AfterAll
    static void stop() {
        nodes.forEach(Node::close);
        postgres.close();
        nginx.close();
    }

    @Test
    void aWriteOnOneNodeIsSeenAtOnceOnTheOther() {
        Api api = nginx.api();
        for (Scribe scribe : List.of(new Scribe.Painter(api), new Scribe.Builder(api), new Scribe.Walker(api))) {
            for (int number = 1; number <= 20; number++) {
                scribe.writeNext(nodes.get(number / 2 % 2).api());
                for (Node node : nodes) {
                    assertThat(scribe.held(node.api())).isEqualTo(number);
                }
            }
        }
    }

    @Test
    void killingANodeLosesNoRacingMoveAndNothingAcknowledged() {
        Api api = nginx.api();
        var workload = Workload.mixed(api);
        for (int round = 1; round <= ROUNDS; round++) {
            Node victim = nodes.get(round % 2);
            workload.start(api);
            raceWhileKilling(victim);
            workload.stop();
            workload.check(api);
            workload.check(victim.start().api());
            System.out.printf(
                    "Kill %d: %d racing moves and all %,d other writes are whole%n",
                    round, RACING_STEPS, workload.acknowledged());
        }
    }

    /** Every racer moves the same player one step east, so each reply must name a tile of its own. */
    private static void raceWhileKilling(Node victim) {
        Api api = nginx.api();
        var game = Playthrough.create(api);
        String player = game.addWalker(api, new Point(0, 0), RACING_STEPS + RACERS);
        var tickets = new AtomicInteger();
        Set<Long> reached = ConcurrentHashMap.newKeySet();
        Runnable racer = () -> {
            while (true) {
                int ticket = tickets.incrementAndGet();
                if (ticket > RACING_STEPS) {
                    return;
                }
                if (ticket == RACING_STEPS / 2) {
                    victim.kill();
                }
                Waiting.until("a node answers", () -> {
                    Reply reply = game.step(api, player, "e", "race-" + ticket);
                    if (reply.status() != 503) {
                        reached.add(Reply.point(reply.ok().get("position")).x());
                    }
                    return reply.status() != 503;
                });
            }
        };
        IntStream.range(0, RACERS)
                .mapToObj(i -> Workload.inBackground(racer))
                .toList()
                .forEach(running -> running.join());
        assertThat(reached).hasSize(RACING_STEPS);
        assertThat(Reply.point(game.get(api, player).ok().get("position"))).isEqualTo(new Point(RACING_STEPS, 0));
    }

    @Test
    void worldRepliesAreCachedAndGameRepliesAreNot() {
        Api api = nginx.api();
        String towns = "/worlds/cached/towns";
        Reply first = api.get(towns).expect(200);
        Reply second = api.get(towns).expect(200);
        assertThat(List.of(first.header("X-Cache"), second.header("X-Cache"))).containsExactly("MISS", "HIT");
        assertThat(second.text()).isEqualTo(first.text());
        api.with("If-None-Match", first.header("ETag")).get(towns).expect(304);

        String region = "/worlds/cached/region";
        assertThat(api.with("Accept-Encoding", "gzip, br").get(region).header("Content-Encoding"))
                .isEqualTo("gzip");
        assertThat(api.with("Accept-Encoding", "gzip").get(region).header("X-Cache"))
                .isEqualTo("HIT");
        assertThat(api.get(region).ok().get("rows")).isNotEmpty();

        var game = Playthrough.create(api);
        game.get(api, "/region").expect(200);
        api.get(game.path() + "/region").expect(401);
    }

    @Test
    void theProxysOwnErrorsAreProblems(@TempDir Path folder) throws IOException {
        try (var node = new Node(folder);
                var alone = new Nginx(folder, List.of(node))) {
            Reply reply = alone.api().post("/games", "{}").expectProblem(503, "node_unavailable");
            assertThat(reply.header("Retry-After")).isNotNull();
        }
    }

    @Test
    void eachClientHasARateLimitThatAForgedAddressDoesNotEscape(@TempDir Path folder) throws IOException {
        try (var node = node(folder)
                        .with("skerry.limits.creations-per-minute", 1)
                        .start();
                var proxy = new Nginx(folder, List.of(node))) {
            assertThat(createWorld("127.0.0.2", proxy.port(), "127.0.0.11")).isEqualTo(200);
            assertThat(createWorld("127.0.0.2", proxy.port(), "127.0.0.12")).isEqualTo(429);
            assertThat(createWorld("127.0.0.3", proxy.port(), "127.0.0.12")).isEqualTo(200);
        }
        try (var bare =
                new Node(folder).with("skerry.limits.creations-per-minute", 1).start()) {
            assertThat(createWorld("127.0.0.2", bare.port(), "127.0.0.11")).isEqualTo(200);
            assertThat(createWorld("127.0.0.2", bare.port(), "127.0.0.12")).isEqualTo(429);
        }
    }

    private static int createWorld(String from, int port, String claimed) throws IOException {
        try (var wire = new Wire(from, port)) {
            return wire.send("""
                    POST /api/v1/worlds HTTP/1.1
                    Host: localhost
                    X-Forwarded-For: %1$s
                    Forwarded: for=%1$s
                    Content-Type: application/json
                    Content-Length: 2

                    {}""".formatted(claimed));
        }
    }

    private static Node node(Path folder) {
        return new Node(folder)
                .with("spring.datasource.url", postgres.url())
                .with("server.forward-headers-strategy", "native");
    }
}
