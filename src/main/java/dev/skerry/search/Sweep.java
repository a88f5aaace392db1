package dev.skerry.search;

import dev.skerry.search.Criteria.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;

/**
 * One run through a range of seeds. They are tried a few ahead and in parallel, but counted strictly in order, so the
 * matches and counts are those of a single thread.
 */
final class Sweep {
    /** Writing is also the only way to learn that the client has left. */
    private static final long PROGRESS_NANOS = Duration.ofMillis(100).toNanos();

    private final SeedRange range;
    private final Map<String, Integer> passed = new LinkedHashMap<>();
    private final Deque<Future<Trial>> pending = new ArrayDeque<>();
    private int tried;
    private int matches;

    /** Where the lines go. */
    interface Output {
        void write(Line line) throws IOException;
    }

    /**
     * Who tries the seeds.
     *
     * @param ahead how many seeds may be under way at once
     */
    record Workers(LongFunction<Future<Trial>> submit, int ahead, BooleanSupplier stopping) {}

    Sweep(SeedRange range, List<Condition> conditions) {
        this.range = range;
        conditions.forEach(condition -> passed.put(condition.name(), 0));
    }

    void run(Workers workers, Output output) throws IOException, InterruptedException {
        try {
            long progressDue = System.nanoTime();
            while (tried < range.count()
                    && matches < range.limit()
                    && !workers.stopping().getAsBoolean()) {
                while (pending.size() < Math.min(workers.ahead(), range.count() - tried)) {
                    pending.add(workers.submit().apply(range.start() + tried + pending.size()));
                }
                if (System.nanoTime() - progressDue >= 0) {
                    output.write(progress());
                    progressDue = System.nanoTime() + PROGRESS_NANOS;
                }
                countNext(output);
            }
        } finally {
            pending.forEach(trial -> trial.cancel(false));
        }
        output.write(progress());
        output.write(Line.of(new Line.Done(tried, Long.toString(range.start() + tried))));
    }

    /** Counts the oldest pending seed, unless it is still not done when progress is due again. */
    private void countNext(Output output) throws IOException, InterruptedException {
        Trial trial;
        try {
            trial = pending.element().get(PROGRESS_NANOS, TimeUnit.NANOSECONDS);
        } catch (TimeoutException notYet) {
            return;
        } catch (ExecutionException failure) {
            throw new IllegalStateException("Seed " + (range.start() + tried) + " could not be tried", failure);
        }
        pending.remove();
        tried++;
        trial.passed().forEach(condition -> passed.merge(condition.name(), 1, Integer::sum));
        if (trial.match() != null) {
            matches++;
            output.write(Line.of(trial.match()));
        }
    }

    private Line progress() {
        return Line.of(new Line.Progress(tried, new LinkedHashMap<>(passed)));
    }
}
