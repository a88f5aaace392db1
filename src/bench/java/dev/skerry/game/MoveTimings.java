package dev.skerry.game;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times moves over HTTP, each of which is on disk before it is answered. Client and server share this JVM. A new game
 * and an old one take turns move by move, so that both meet the same disk and load.
 */
public final class MoveTimings {

    private static final int WARM_UP_STEPS = 3_000;
    private static final int TIMED_STEPS = 1_000;
    private static final int TIMED_TRIPS = 200;
    private static final int TRIP_STEPS = 100;
    private static final int OLD_GAME_STEPS = 100_000;
    private static final int STEPS_PER_MOVE = 1_000;
    private static final int PAINT_SIDE = 2_048;
    private static final int STRUCTURES = 40;
    private static final int BOXES_EACH = 250;
    private static final int PARTY = 32;
    private static final int STEPS_EACH = 150;

    /** Along a sector border, which is always sea. */
    private static final String STEP_EAST = "{\"steps\":[\"e\"]}";

    private MoveTimings() {}

    public static void main(String[] arguments) {
        try (TestServer server = TestServer.start()) {
            TestPlayer warming = newGame(server).join("Warming", 0, 0);
            IntStream.range(0, WARM_UP_STEPS).forEach(step -> time(warming, STEP_EAST));
            TestPlayer novice = newGame(server).join("Novice", 0, 0);
            TestPlayer veteran = veteran(newGame(server));
            System.out.println("old: a game after 100,000 steps, with 4M painted tiles and 10,000 boxes");
            compare("1 step into fog", TIMED_STEPS, novice, veteran, turn -> STEP_EAST);
            compare("100 steps", TIMED_TRIPS, novice, veteran, MoveTimings::tripBySteps);
            compare("a route of 100", TIMED_TRIPS, novice, veteran, MoveTimings::tripByRoute);
            timeParty(newGame(server), 1, TIMED_STEPS);
            timeParty(newGame(server), PARTY, STEPS_EACH);
        }
    }

    private static TestGame newGame(TestServer server) {
        return TestGame.create(server.api(), Map.of("world", "42"));
    }

    /** Has sailed 100,000 steps west, and is back at the start, in sectors full of paint and boxes. */
    private static TestPlayer veteran(TestGame game) {
        TestPlayer player = game.join("Veteran", 0, 0);
        for (int steps = 0; steps < OLD_GAME_STEPS; steps += STEPS_PER_MOVE) {
            requireUnhindered(player.order(Map.of("steps", Collections.nCopies(STEPS_PER_MOVE, "w"))));
        }
        game.paint(0, 1, PAINT_SIDE, PAINT_SIDE, Terrain.SEA).ok();
        Random random = new Random(1);
        for (int i = 0; i < STRUCTURES; i++) {
            long left = (long) i * TIMED_STEPS / STRUCTURES;
            List<Map<String, Object>> boxes = Stream.generate(
                            () -> new Point(left + random.nextInt(200), 64 + random.nextInt(200)))
                    .limit(BOXES_EACH)
                    .map(at -> TestGame.box(at.x(), at.y(), 0, at.x() + 3, at.y(), 4))
                    .toList();
            game.build(boxes).expect(201);
        }
        game.owner().patch(player.path(), Map.of("position", List.of(0, 0))).ok();
        return player;
    }

    /** To and fro over the last of the water that the single steps crossed. */
    private static Object tripBySteps(int turn) {
        return Map.of("steps", Collections.nCopies(TRIP_STEPS, turn % 2 == 0 ? "w" : "e"));
    }

    private static Object tripByRoute(int turn) {
        return Map.of("to", List.of(turn % 2 == 0 ? TIMED_STEPS - TRIP_STEPS : TIMED_STEPS, 0));
    }

    private static void compare(String label, int turns, TestPlayer novice, TestPlayer veteran, IntFunction<?> order) {
        double[] inNew = new double[turns];
        double[] inOld = new double[turns];
        for (int turn = 0; turn < turns; turn++) {
            inNew[turn] = time(novice, order.apply(turn));
            inOld[turn] = time(veteran, order.apply(turn));
        }
        report(label + ", new", inNew);
        report(label + ", old", inOld);
        System.out.printf(
                "  old / new: %.2fx by median, %.2fx by mean%n",
                percentile(inOld, 50) / percentile(inNew, 50), mean(inOld) / mean(inNew));
    }

    private static void timeParty(TestGame game, int size, int steps) {
        List<TestPlayer> party = IntStream.range(0, size)
                .mapToObj(i -> game.join("Player " + i, 0, 0))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(size);
        long start = System.nanoTime();
        var runs = party.stream()
                .map(player -> CompletableFuture.supplyAsync(
                        () -> IntStream.range(0, steps)
                                .mapToDouble(step -> time(player, STEP_EAST))
                                .toArray(),
                        threads))
                .toList();
        double[] times =
                runs.stream().flatMapToDouble(run -> Arrays.stream(run.join())).toArray();
        double seconds = (System.nanoTime() - start) / 1e9;
        threads.shutdown();
        report(String.format("%d at once in one game, %.0f steps/s", size, times.length / seconds), times);
    }

    /** In milliseconds. */
    private static double time(TestPlayer player, Object order) {
        long start = System.nanoTime();
        Reply reply = player.order(order);
        double millis = (System.nanoTime() - start) / 1e6;
        requireUnhindered(reply);
        return millis;
    }

    private static void requireUnhindered(Reply move) {
        if (move.ok().has("reason")) {
            throw new IllegalStateException("The move ended short: " + move);
        }
    }

    private static void report(String label, double[] millis) {
        System.out.printf(
                "%-48s median %6.2f ms, mean %6.2f ms, p99 %7.2f ms%n",
                label, percentile(millis, 50), mean(millis), percentile(millis, 99));
    }

    private static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[values.length * percent / 100];
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }
}
