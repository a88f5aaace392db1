package dev.skerry.bench.http;

import dev.skerry.testing.Api;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The times of one case. Every column is taken in every round, so that all meet the same state of the machine. */
final class Timing {
    static final String HEADING = "%-44s%10s%10s%10s%10s%10s%10s%11s"
            .formatted("median, ms", "first", "engine", "repeat", "engine", "empty", "same size", "bytes");

    static final Call EMPTY = new Call("GET", "/empty", null, null);
    static final Call READY_MADE = new Call("GET", "/ready-made", null, null);
    private static final int MIN_ROUNDS = 3;
    private static final int REPEATS = 3;

    /** Where the engine's answers go, so that the compiler cannot drop the work. */
    @SuppressWarnings("unused")
    private static volatile @Nullable Object sink;

    private enum Column {
        FIRST,
        ENGINE_FIRST,
        REPEAT,
        ENGINE_REPEAT,
        EMPTY,
        SAME_SIZE
    }

    private final Case timed;
    private final Map<Column, List<Long>> nanos = new EnumMap<>(Column.class);
    private final List<Long> sizes = new ArrayList<>();

    /** Times the case on one fresh world after another for so long. */
    Timing(Case timed, Server skerry, Server stock, Duration length) {
        this.timed = timed;
        long end = System.nanoTime() + length.toNanos();
        for (int round = 0; round < MIN_ROUNDS || System.nanoTime() < end; round++) {
            round(Scene.fresh(new Api(skerry.url())), skerry, stock);
        }
    }

    private void round(Scene scene, Server skerry, Server stock) {
        Server.Answer first = skerry.send(timed.call().apply(scene));
        add(Column.FIRST, first.nanos());
        sizes.add((long) first.body().length);
        repeat(Column.REPEAT, () -> skerry.send(timed.call().apply(scene)).nanos());

        Function<Scene, ?> engine = timed.engine();
        if (engine != null) {
            add(Column.ENGINE_FIRST, time(engine, scene));
            repeat(Column.ENGINE_REPEAT, () -> time(engine, scene));
        }

        if (first.body().length > 0) {
            stock.send(READY_MADE.with("PUT", first.body()));
            repeat(Column.SAME_SIZE, () -> stock.send(READY_MADE).nanos());
        }
        repeat(Column.EMPTY, () -> stock.send(EMPTY).nanos());
    }

    private static long time(Function<Scene, ?> engine, Scene scene) {
        long start = System.nanoTime();
        sink = engine.apply(scene);
        return System.nanoTime() - start;
    }

    private void repeat(Column column, LongSupplier time) {
        for (int i = 0; i < REPEATS; i++) {
            add(column, time.getAsLong());
        }
    }

    private void add(Column column, long time) {
        nanos.computeIfAbsent(column, absent -> new ArrayList<>()).add(time);
    }

    @Override
    public String toString() {
        StringBuilder line = new StringBuilder("%-44s".formatted(timed.name()));
        for (Column column : Column.values()) {
            line.append(
                    nanos.containsKey(column)
                            ? "%10.3f".formatted(median(nanos.get(column)) / 1e6)
                            : "%10s".formatted("-"));
        }
        return line.append("%,11d".formatted(median(sizes))).toString();
    }

    private static long median(List<Long> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
