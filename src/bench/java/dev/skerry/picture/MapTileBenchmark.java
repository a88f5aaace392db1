package dev.skerry.picture;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.GeneratedView;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Relief map tiles, PNG encoding included, beside building the sectors under them. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@State(Scope.Thread)
public class MapTileBenchmark {
    private static final int SIZE = 512;
    private static final int SEEDS = 32;
    private static final Bounds WIDEST = Bounds.ofSize(0, 0, 4 * SIZE, 4 * SIZE);

    private int turn;

    /** Worlds that keep their home sector from the warm-up on. */
    @State(Scope.Thread)
    public static class Cached {
        @Param({"2", "3", "5", "7"})
        public int zoom;

        final List<GeneratedView> worlds = IntStream.range(0, SEEDS)
                .mapToObj(seed -> new GeneratedView(spec(seed)))
                .toList();
    }

    @Benchmark
    public byte[] widestTileCold() {
        return Pictures.draw(new GeneratedView(spec(turn++)), WIDEST, 0);
    }

    @Benchmark
    public void widestTilesSectors(Blackhole sink) {
        Generator generator = new Generator(spec(turn++));
        WIDEST.sectors(SIZE).forEach(pos -> sink.consume(generator.build(pos)));
    }

    /** The tile that holds the sector's centre, which is nearly all land at close zooms. */
    @Benchmark
    public byte[] tileOverCachedSector(Cached cached) {
        int seed = turn++ % SEEDS;
        int side = WIDEST.width() >> cached.zoom;
        int start = SIZE / 2 / side * side;
        return Pictures.draw(cached.worlds.get(seed), Bounds.ofSize(start, start, side, side), cached.zoom);
    }

    @Benchmark
    public Sector thatSector() {
        return new Generator(spec(turn++ % SEEDS)).build(SectorPos.HOME);
    }

    private static WorldSpec spec(int seed) {
        return WorldSpec.ofSeed(Integer.toString(seed));
    }
}
