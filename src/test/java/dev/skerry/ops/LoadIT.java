package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Loads a 256 MB heap from 256 connections for {@code -Dseconds}, after a shorter run without the heavy calls. Each
 * tile client calls without a break, or waits {@code -Dpause} milliseconds between calls. What depends on speed is
 * judged only when the length is given.
 */
class LoadIT {

    private static final Duration LENGTH = Duration.ofSeconds(Integer.getInteger("seconds", 15));
    private static final Duration CALM_LENGTH = LENGTH.dividedBy(20);
    private static final Duration TILE_PAUSE = Duration.ofMillis(Integer.getInteger("pause", 0));
    private static final Duration MOVE_PAUSE = Duration.ofMillis(250);

    private static final int TILE_CLIENTS = 192;
    private static final int PLAYERS = 16;
    private static final int HEAVY_CLIENTS = 48;
    private static final int LARGEST_SLOWDOWN = 10;

    private final Map<String, Map<Integer, Integer>> statuses = new ConcurrentSkipListMap<>();
    private final AtomicInteger heavyTurn = new AtomicInteger();
    private volatile boolean stopping;

    @Test
    void memoryHoldsAndCheapCallsStayQuick(@TempDir Path folder) {
        try (var node = new Node(folder).atFullSpeed().start()) {
            var heavyCalls = List.copyOf(new HeavyCalls(node.api()).byName().entrySet());
            var players = new ArrayList<Scribe>();
            for (int i = 0; i < PLAYERS; i++) {
                players.add(new Scribe.Walker(node.api()));
            }
            Histogram calm;
            Histogram loaded;
            try {
                run(node, players, List.of(), CALM_LENGTH);
                calm = run(node, players, List.of(), CALM_LENGTH);
                loaded = run(node, players, heavyCalls, LENGTH);
            } finally {
                statuses.forEach((name, counts) -> System.out.printf("%-24s %s%n", name, counts));
                assertThat(node.log()).doesNotContain("OutOfMemoryError", "A request failed");
            }
            double slowdown = (double) loaded.getValueAtPercentile(99) / calm.getValueAtPercentile(99);
            report("without heavy calls", calm);
            report("with heavy calls", loaded);
            System.out.printf("The p99 grew %.1f times%n", slowdown);

            players.forEach(player -> player.check(node.api()));
            assertThat(statuses.values())
                    .allSatisfy(counts -> assertThat(counts.keySet()).isSubsetOf(200, 201, 204, 422, 503));
            if (System.getProperty("seconds") != null) {
                assertThat(statuses)
                        .allSatisfy((name, counts) -> assertThat(counts.keySet())
                                .as("the replies to %s", name)
                                .containsAnyOf(200, 204));
                assertThat(slowdown).isLessThan(LARGEST_SLOWDOWN);
            }
        }
    }

    /** Returns the times of the tile calls, in microseconds. */
    private Histogram run(
            Node node, List<Scribe> players, List<Map.Entry<String, Function<Random, Reply>>> heavy, Duration length) {
        var times = new ConcurrentHistogram(Duration.ofMinutes(1).toNanos() / 1000, 3);
        var clients = new ArrayList<CompletableFuture<Void>>();
        stopping = false;
        for (int i = 0; i < TILE_CLIENTS; i++) {
            var random = new Random(i);
            clients.add(Workload.inBackground(() -> readTiles(node, random, times)));
        }
        for (Scribe player : players) {
            clients.add(repeat(() -> {
                count("move", player.writeNext(node.api()));
                Waiting.pause(MOVE_PAUSE);
            }));
        }
        for (int i = 0; i < HEAVY_CLIENTS && !heavy.isEmpty(); i++) {
            var random = new Random(i);
            clients.add(repeat(() -> {
                var call = heavy.get(heavyTurn.getAndIncrement() % heavy.size());
                count(call.getKey(), call.getValue().apply(random));
            }));
        }
        long start = System.nanoTime();
        while (Waiting.since(start).compareTo(length) < 0 && node.isAlive()) {
            Waiting.pause(MOVE_PAUSE);
        }
        stopping = true;
        clients.forEach(CompletableFuture::join);
        return times;
    }

    private CompletableFuture<Void> repeat(Runnable call) {
        return Workload.inBackground(() -> {
            while (!stopping) {
                call.run();
            }
        });
    }

    private void readTiles(Node node, Random random, Histogram times) {
        try (var client = new Wire(node.port())) {
            Waiting.pause(Duration.ofMillis(random.nextLong(TILE_PAUSE.toMillis() + 1)));
            while (!stopping) {
                String tile = random.nextInt(512) + "/" + random.nextInt(512);
                long start = System.nanoTime();
                assertThat(client.send("GET /api/v1/worlds/42/tiles/" + tile + " HTTP/1.1\nHost: localhost\n\n"))
                        .isEqualTo(200);
                times.recordValue((System.nanoTime() - start) / 1000);
                if (!TILE_PAUSE.isZero()) {
                    Waiting.pause(TILE_PAUSE);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A client that is told to come back later does so. */
    private void count(String name, Reply reply) {
        statuses.computeIfAbsent(name, key -> new ConcurrentSkipListMap<>()).merge(reply.status(), 1, Integer::sum);
        if (reply.status() == 503) {
            Waiting.pause(Duration.ofSeconds(Long.parseLong(reply.header("Retry-After"))));
        }
    }

    private static void report(String when, Histogram times) {
        System.out.printf(
                "%,d tile calls %s: p50 %.1f ms, p99 %.1f ms, slowest %.0f ms%n",
                times.getTotalCount(),
                when,
                times.getValueAtPercentile(50) / 1000.0,
                times.getValueAtPercentile(99) / 1000.0,
                times.getMaxValue() / 1000.0);
    }
}
