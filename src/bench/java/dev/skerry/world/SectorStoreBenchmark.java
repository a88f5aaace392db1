package dev.skerry.world;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.TestServer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Reading stored home sectors from H2 beside building the same ones. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(SectorStoreBenchmark.WORLDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class SectorStoreBenchmark {
    static final int WORLDS = 16;

    private final List<SectorKey> keys = IntStream.range(0, WORLDS)
            .mapToObj(seed -> new SectorKey(WorldSpec.ofSeed("store" + seed), SectorPos.HOME))
            .toList();
    private TestServer server;
    private SectorStore store;

    @Setup
    public void store() {
        server = TestServer.start();
        store = server.bean(SectorStore.class);
        keys.forEach(key -> server.bean(Sectors.class).use(key.spec(), key.pos()));
        server.bean(SectorWriter.class).flushed().join();
    }

    @Benchmark
    public void read(Blackhole sink) {
        keys.forEach(key -> sink.consume(Objects.requireNonNull(store.read(key))));
    }

    @Benchmark
    public void build(Blackhole sink) {
        keys.forEach(key -> sink.consume(new Generator(key.spec()).build(key.pos())));
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
