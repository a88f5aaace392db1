package dev.skerry.bench;

import de.articdive.jnoise.core.api.functions.Interpolation;
import de.articdive.jnoise.generators.noise_parameters.fade_functions.FadeFunction;
import de.articdive.jnoise.modules.octavation.fractal_functions.FractalFunction;
import de.articdive.jnoise.pipeline.JNoise;
import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.noise.FractalNoise;
import dev.skerry.engine.noise.Rng;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Noise fields and whole sectors beside JNoise. Every call uses a seed that no call before it used. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@State(Scope.Thread)
public class GeneratorBenchmark {
    private static final int SIZE = 512;
    private static final int OCTAVES = 4;
    private static final float PERIODS = 3;
    private static final float GAIN = 0.5f;
    private static final SectorPos CORNER = new SectorPos(Integer.MAX_VALUE, Integer.MIN_VALUE);

    private final float[][][] fields = new float[2][SIZE][SIZE];
    private long seed;

    /** Two fields and the maximum of each, as {@link #fields} gives. */
    @Benchmark
    public float fieldsJNoise() {
        float maxima = 0;
        for (float[][] field : fields) {
            JNoise noise = JNoise.newBuilder()
                    .perlin(seed++, Interpolation.LINEAR, FadeFunction.QUINTIC_POLY)
                    .octavate(OCTAVES, GAIN, 2, FractalFunction.FBM, false)
                    .build();
            float max = Float.NEGATIVE_INFINITY;
            for (int y = 0; y < SIZE; y++) {
                for (int x = 0; x < SIZE; x++) {
                    field[y][x] = (float) noise.evaluateNoise(x * (PERIODS / SIZE), y * (PERIODS / SIZE));
                    max = field[y][x] > max ? field[y][x] : max;
                }
            }
            maxima += max;
        }
        return maxima;
    }

    @Benchmark
    public float fields() {
        float maxima = 0;
        for (float[][] field : fields) {
            maxima += new FractalNoise(Rng.of(Long.toString(seed++)), PERIODS, OCTAVES, GAIN).fill(field);
        }
        return maxima;
    }

    @Benchmark
    public Sector home() {
        return generator(SIZE).build(SectorPos.HOME);
    }

    @Benchmark
    public Sector corner() {
        return generator(SIZE).build(CORNER);
    }

    /** Sixteen times the tiles of {@link #home}. */
    @Benchmark
    public Sector home2048() {
        return generator(2048).build(SectorPos.HOME);
    }

    private Generator generator(int size) {
        return new Generator(new WorldSpec(Long.toString(seed++), Settings.DEFAULT.withSize(size), Generator.VERSION));
    }
}
