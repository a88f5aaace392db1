package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Field.Shaper;
import dev.skerry.engine.generate.Field.Texture;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.model.Settings;

/** A sector's elevation: noise times the layout's fade, brought to one depth along the border. */
final class Elevation {
    /** The width of the band in which the seabed comes to its level on the border, in half sectors. */
    private static final float BORDER_BAND = 0.15f;

    /** No octave has lattice cells smaller than this many tiles. */
    private static final float FINEST_CELL = 3.6f;

    private static final float GAIN = 0.56f;
    private static final float BIAS = 1.75f;

    private Elevation() {}

    /**
     * Computes every tile.
     *
     * @param raised whether to make sure of an island at the centre
     * @param scratch a square of the sector's size, which is overwritten
     */
    static short[][] of(Settings settings, Layout layout, boolean raised, float[][] scratch) {
        Shaper lift = raised ? (y, row) -> RaisedCentre.lift(settings, y, row) : (y, row) -> {};
        return sample(layout, settings.size() / FINEST_CELL, lift, scratch);
    }

    /** The same land in broad strokes, sampled once for each cell of {@code scratch}. */
    static short[][] thumbnail(Layout layout, float[][] scratch) {
        return sample(layout, scratch.length, (y, row) -> {}, scratch);
    }

    private static short[][] sample(Layout layout, float finestPeriods, Shaper lift, float[][] scratch) {
        float[] border = borderWeights(scratch.length);
        float[] fade = new float[scratch.length];
        Texture texture = new Texture(layout.periods(), finestPeriods, GAIN, BIAS);
        return Field.sample(texture, layout.noise(), scratch, (y, row) -> {
            layout.fade().row(y, fade);
            sharpenAndFade(row, fade);
            lift.shape(y, row);
            meetBorder(row, border, border[y]);
        });
    }

    /** Takes the field to the power 1.5, which broadens lowlands and narrows peaks, and applies the fade. */
    private static void sharpenAndFade(float[] row, float[] fade) {
        for (int x = 0; x < row.length; x++) {
            row[x] = row[x] * (float) Math.sqrt(row[x]) * fade[x] * Field.THOUSAND;
        }
    }

    private static void meetBorder(float[] row, float[] columnWeights, float rowWeight) {
        for (int x = 0; x < row.length; x++) {
            row[x] = Relief.BORDER_ELEVATION + (row[x] - Relief.BORDER_ELEVATION) * (columnWeights[x] * rowWeight);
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
}
