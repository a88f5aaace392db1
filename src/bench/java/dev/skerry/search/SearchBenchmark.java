package dev.skerry.search;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Seeds a second: a search on islands and land area, with one thread and two, beside building the same seeds whole. */
@OutputTimeUnit(TimeUnit.SECONDS)
@OperationsPerInvocation(SearchBenchmark.SEEDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class SearchBenchmark {
    static final int SEEDS = 200;

    private static final Criteria CRITERIA = new Criteria(
            Settings.DEFAULT,
            List.of(new Condition(Figure.ISLANDS, true, 12), new Condition(Figure.LAND_AREA, true, 85_000)));

    /** The threads that try seeds. */
    @State(Scope.Benchmark)
    public static class Pool {
        @Param({"1", "2"})
        public int threads;

        ExecutorService executor;

        @Setup
        public void start() {
            executor = Executors.newFixedThreadPool(threads);
        }

        @TearDown
        public void stop() {
            executor.shutdown();
        }
    }

    @Benchmark
    public void search(Pool pool, Blackhole lines) throws IOException, InterruptedException {
        Sweep.Workers workers = new Sweep.Workers(
                seed -> pool.executor.submit(() -> CRITERIA.attempt(seed)),
                Searches.AHEAD_PER_THREAD * pool.threads,
                () -> false);
        new Sweep(new SeedRange(0, SEEDS, SEEDS), CRITERIA.conditions()).run(workers, lines::consume);
    }

    @Benchmark
    public void buildWhole(Blackhole sectors) {
        for (int seed = 0; seed < SEEDS; seed++) {
            sectors.consume(new Generator(WorldSpec.ofSeed(Integer.toString(seed))).build(SectorPos.HOME));
        }
    }
}
