package dev.skerry.engine.generate;

import dev.skerry.engine.noise.FractalNoise;
import dev.skerry.engine.noise.Rng;

/**
 * Fractal noise divided by its maximum in the sector, handed out row by row to be shaped into thousandths.
 *
 * <p>Each small loop here, in {@link Elevation} and in {@link Moisture} does one thing to one row, which is what lets the
 * JIT compiler vectorise it.
 */
final class Field {
    static final float THOUSAND = 1000;

    /**
     * What a field looks like.
     *
     * @param periods how many lattice cells of the coarsest octave span the sector
     * @param finestPeriods how many those of the finest may
     * @param gain each octave's amplitude over that of the one before
     * @param bias added to the noise before dividing: the more, the higher and flatter the field
     */
    record Texture(float periods, float finestPeriods, float gain, float bias) {}

    /** Turns one row from values of 0 to 1 into thousandths, in place. */
    @FunctionalInterface
    interface Shaper {
        void shape(int y, float[] row);
    }

    private Field() {}

    /** Samples the sector once for each cell of {@code scratch}, a square that is overwritten. */
    static short[][] sample(Texture texture, Rng rng, float[][] scratch, Shaper shaper) {
        int octaves = FractalNoise.octavesBetween(texture.periods, texture.finestPeriods);
        float max = new FractalNoise(rng, texture.periods, octaves, texture.gain).fill(scratch);
        short[][] field = new short[scratch.length][];
        for (int y = 0; y < scratch.length; y++) {
            normalise(scratch[y], texture.bias, max);
            shaper.shape(y, scratch[y]);
            field[y] = round(scratch[y]);
        }
        return field;
    }

    /** The bias is so large that hardly any value is left below 0, and those few are mirrored. */
    private static void normalise(float[] row, float bias, float max) {
        float scale = 1 / (max + bias);
        for (int x = 0; x < row.length; x++) {
            row[x] = Math.abs(row[x] + bias) * scale;
        }
    }

    /** Adding 1.5 x 2^23 leaves the rounded number in a float's low bits, which is quicker than a cast. */
    private static short[] round(float[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] += 0x1.8p23f;
        }
        short[] whole = new short[row.length];
        for (int x = 0; x < row.length; x++) {
            whole[x] = (short) Float.floatToRawIntBits(row[x]);
        }
        return whole;
    }
}
