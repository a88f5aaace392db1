package dev.skerry.engine.sight;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A reveal's shape and cell count from random spots in the home sectors of several worlds, beside a plain flood whose
 * array of cells is laid out beforehand and not timed.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(RevealBenchmark.WORLDS * RevealBenchmark.SPOTS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class RevealBenchmark {
    static final int WORLDS = 8;
    static final int SPOTS = 8;

    private static final int SIZE = Settings.DEFAULT.size();
    private static final long CACHE_BYTES = 32 << 20;

    @Param({"land", "sea"})
    public String on;

    @Param({"24", "128"})
    public int radius;

    private final Sight sight = new Sight(CACHE_BYTES);
    private final List<Spot> spots = new ArrayList<>();

    private record Spot(TerrainView view, Gaze gaze, PlainFlood plain) {}

    private record World(Generator generator, Map<SectorPos, Ground> grounds) implements TerrainView {
        @Override
        public int sectorSize() {
            return SIZE;
        }

        @Override
        public Ground ground(SectorPos pos) {
            return grounds.computeIfAbsent(pos, key -> generator.build(key).ground());
        }
    }

    @Setup
    public void pickSpots() {
        SplittableRandom random = new SplittableRandom(1);
        for (int seed = 1; seed <= WORLDS; seed++) {
            World world = new World(new Generator(WorldSpec.ofSeed(Integer.toString(seed))), new HashMap<>());
            while (spots.size() < seed * SPOTS) {
                Point tile = new Point(random.nextInt(SIZE), random.nextInt(SIZE));
                Terrain terrain = Terrain.of(world.groundAt(tile).value(Layer.TERRAIN, tile));
                if (on.equals("sea") ? terrain == Terrain.SEA : terrain.isWalkable()) {
                    Gaze gaze = Gaze.standing(world, tile, Gaze.DEFAULT_EYE_HEIGHT, radius);
                    spots.add(new Spot(world, gaze, new PlainFlood(world, gaze)));
                }
            }
        }
    }

    @Benchmark
    public void octree(Blackhole sink) {
        for (Spot spot : spots) {
            reveal(sight, spot, sink);
        }
    }

    /** The first reveal in a place, which builds every octree that it needs. */
    @Benchmark
    public void octreeCold(Blackhole sink) {
        for (Spot spot : spots) {
            reveal(new Sight(CACHE_BYTES), spot, sink);
        }
    }

    @Benchmark
    public void plain(Blackhole sink) {
        for (Spot spot : spots) {
            sink.consume(spot.plain().flood());
        }
    }

    private static void reveal(Sight sight, Spot spot, Blackhole sink) {
        Reveal reveal = sight.reveal(spot.view(), spot.gaze());
        sink.consume(reveal.shape());
        sink.consume(reveal.cellCount());
    }
}
