package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.noise.FractalNoise;
import dev.skerry.engine.noise.Rng;

/**
 * Makes a sector's elevation and moisture, in whole thousandths, from two noise fields.
 *
 * <p>Each small loop here does one thing to one row, which is what lets the JIT compiler vectorise it.
 */
final class Fields {
    /** The seabed meets this elevation on every sector's border, so that neighbours join without a step. */
    static final int BORDER_ELEVATION = 350;

    /** The width of the band in which it does so, in half sectors. */
    private static final float BORDER_BAND = 0.2f;

    private static final float THOUSAND = 1000;

    /** No octave has lattice cells smaller than this many tiles. */
    private static final float FINEST_ELEVATION_CELL = 4;

    private static final float FINEST_MOISTURE_CELL = 7;
    private static final float ELEVATION_GAIN = 0.55f;
    private static final float MOISTURE_GAIN = 0.58f;
    private static final float MOISTURE_PERIODS = 3.6f;

    /** Added to the noise before it is divided by its maximum. The more, the higher and flatter the field. */
    private static final float ELEVATION_BIAS = 1.5f;

    private static final float MOISTURE_BIAS = 1.15f;

    private final Settings settings;
    private final Layout layout;
    private final Rng rng;

    Fields(Settings settings, Layout layout, Rng rng) {
        this.settings = settings;
        this.layout = layout;
        this.rng = rng;
    }

    /**
     * The faded elevation.
     *
     * @param raised whether to make sure of an island at the centre
     * @param scratch a square of the sector's size, which is overwritten
     */
    short[][] elevation(boolean raised, float[][] scratch) {
        int size = scratch.length;
        float max = noise("elevation", layout.periods(), size / FINEST_ELEVATION_CELL, ELEVATION_GAIN)
                .fill(scratch);
        float[] border = borderWeights(size);
        float[] fade = new float[size];
        short[][] elevation = new short[size][];
        for (int y = 0; y < size; y++) {
            float[] row = scratch[y];
            normalise(row, ELEVATION_BIAS, max);
            layout.fade().row(y, fade);
            sharpenAndFade(row, fade);
            if (raised) {
                RaisedCentre.lift(settings, y, row);
            }
            meetBorder(row, border, border[y]);
            elevation[y] = truncate(row);
        }
        return elevation;
    }

    /** The moisture, sampled once for each cell of {@code scratch}, which is overwritten. */
    short[][] moisture(float[][] scratch) {
        int samples = scratch.length;
        float finest = Math.min(settings.size() / FINEST_MOISTURE_CELL, samples);
        float max = noise("moisture", MOISTURE_PERIODS, finest, MOISTURE_GAIN).fill(scratch);
        short[][] moisture = new short[samples][];
        for (int y = 0; y < samples; y++) {
            float[] row = scratch[y];
            normalise(row, MOISTURE_BIAS, max);
            spread(row, settings.moisture());
            moisture[y] = truncate(row);
        }
        return moisture;
    }

    private FractalNoise noise(String field, float periods, float maxPeriods, float gain) {
        return new FractalNoise(rng.fork(field), periods, FractalNoise.octavesBetween(periods, maxPeriods), gain);
    }

    /** Maps the noise onto 0 to 1, with 1 at the sector's maximum. */
    private static void normalise(float[] row, float bias, float max) {
        float top = max + bias;
        for (int x = 0; x < row.length; x++) {
            row[x] = Math.max(0, row[x] + bias) / top;
        }
    }

    /** Takes the field to the power 1.5, which broadens lowlands and narrows peaks, and applies the fade. */
    private static void sharpenAndFade(float[] row, float[] fade) {
        for (int x = 0; x < row.length; x++) {
            row[x] = row[x] * (float) Math.sqrt(row[x]) * fade[x] * THOUSAND;
        }
    }

    private static void meetBorder(float[] row, float[] columnWeights, float rowWeight) {
        for (int x = 0; x < row.length; x++) {
            row[x] = BORDER_ELEVATION + (row[x] - BORDER_ELEVATION) * (columnWeights[x] * rowWeight);
        }
    }

    /** An S-curve pushes middling values outwards, without which deserts, forests and snow would hardly appear. */
    private static void spread(float[] row, float shift) {
        for (int x = 0; x < row.length; x++) {
            row[x] = row[x] * row[x] * (3 * THOUSAND - 2 * THOUSAND * row[x]) + shift;
        }
        for (int x = 0; x < row.length; x++) {
            row[x] = Math.min(Relief.MAX_MOISTURE, Math.max(0, row[x]));
        }
    }

    /** For each column or row, 0 on the border, rising smoothly to 1 across the border band. */
    private static float[] borderWeights(int size) {
        float[] weights = Fade.offsets(size);
        for (int i = 0; i < size; i++) {
            float inward = Math.min(1, (1 - Math.abs(weights[i])) / BORDER_BAND);
            weights[i] = inward * (2 - inward);
        }
        return weights;
    }

    private static short[] truncate(float[] row) {
        short[] whole = new short[row.length];
        for (int x = 0; x < row.length; x++) {
            whole[x] = (short) row[x];
        }
        return whole;
    }
}
