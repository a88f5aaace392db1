package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.springframework.util.unit.DataSize;

/**
 * Finding ten cached sectors after a tour of sectors scattered over the whole world, in the real application with a
 * 256 MB heap. The run fails if the tour leaves the database file larger than its quota.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx256m", "-XX:+ExitOnOutOfMemoryError"})
public class SectorCacheBenchmark {
    private static final int HOT = 10;
    private static final DataSize QUOTA = DataSize.ofMegabytes(64);

    @Param({"10", "100000"})
    int visited;

    private final SectorPos[] hot = new SectorPos[HOT];
    private TestServer server;
    private World world;

    @Setup
    public void tour() {
        server = TestServer.start("skerry.sectors.disk-quota=" + QUOTA);
        world = server.bean(Worlds.class).of(new WorldSpec("tour", Settings.DEFAULT.withSize(128), 1));
        SplittableRandom random = new SplittableRandom(1);
        for (int stop = 0; stop < visited; stop++) {
            hot[stop % HOT] = new SectorPos(random.nextInt(), random.nextInt());
            world.sector(hot[stop % HOT]);
        }
        server.bean(SectorWriter.class).flushed().join();
    }

    @Benchmark
    @OperationsPerInvocation(HOT)
    public void cachedLookup(Blackhole sink) {
        for (SectorPos pos : hot) {
            sink.consume(world.sector(pos));
        }
    }

    @TearDown
    public void checkQuota() throws IOException {
        server.bean(SectorWriter.class).flushed().join();
        long bytes = Files.size(server.dataDir().resolve("skerry.mv.db"));
        server.close();
        System.out.printf("%nThe database file has %,d bytes, of a quota of %,d.%n", bytes, QUOTA.toBytes());
        assertThat(bytes).isLessThanOrEqualTo(QUOTA.toBytes());
    }
}
