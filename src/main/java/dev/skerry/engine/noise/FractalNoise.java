package dev.skerry.engine.noise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Octaves of Perlin noise summed over the unit square. Values cluster round 0 and seldom leave -1 to 1. */
public final class FractalNoise {
    /** A little off 2, so that no two octaves' lattices line up. */
    private static final float LACUNARITY = 2.03f;

    /** Each octave is added to this many rows at a time, so that they and its arrays stay in the fastest cache. */
    private static final int BAND = 8;

    private final List<Octave> octaves = new ArrayList<>();

    /**
     * Draws a field.
     *
     * @param periods how many lattice cells of the coarsest octave span the square
     * @param gain each octave's amplitude over that of the one before
     */
    public FractalNoise(Rng rng, float periods, int octaveCount, float gain) {
        float amplitude = 1;
        for (int i = 0; i < octaveCount; i++) {
            Rng own = rng.fork(i);
            octaves.add(
                    new Octave(own.fork("gradients"), periods, own.nextFloat(0, 1), own.nextFloat(0, 1), amplitude));
            periods *= LACUNARITY;
            amplitude *= gain;
        }
    }

    /** How many octaves it takes for the finest to come as close to {@code maxPeriods} as it can without passing it. */
    public static int octavesBetween(float periods, float maxPeriods) {
        int count = 1;
        for (float finer = periods * LACUNARITY; finer <= maxPeriods; finer *= LACUNARITY) {
            count++;
        }
        return count;
    }

    /** Samples the centre of every cell of a square grid into {@code rows}, and returns the greatest value. */
    public float fill(float[][] rows) {
        int samples = rows.length;
        OctaveSweep[] sweeps = new OctaveSweep[octaves.size()];
        Arrays.setAll(sweeps, i -> new OctaveSweep(octaves.get(i), samples));
        float[] columnMax = new float[samples];
        Arrays.fill(columnMax, Float.NEGATIVE_INFINITY);
        for (int top = 0; top < samples; top += BAND) {
            int end = Math.min(samples, top + BAND);
            for (int y = top; y < end; y++) {
                Arrays.fill(rows[y], 0);
            }
            for (OctaveSweep sweep : sweeps) {
                for (int y = top; y < end; y++) {
                    sweep.addRow(y, rows[y]);
                }
            }
            for (int y = top; y < end; y++) {
                raise(columnMax, rows[y]);
            }
        }
        float max = Float.NEGATIVE_INFINITY;
        for (float value : columnMax) {
            max = Math.max(max, value);
        }
        return max;
    }

    List<Octave> octaves() {
        return octaves;
    }

    /** A maximum for each column vectorises, where one running maximum would not. */
    private static void raise(float[] columnMax, float[] row) {
        for (int x = 0; x < row.length; x++) {
            columnMax[x] = Math.max(columnMax[x], row[x]);
        }
    }
}
