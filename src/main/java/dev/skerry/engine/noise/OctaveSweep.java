package dev.skerry.engine.noise;

/**
 * Samples one octave on a square grid, row by row from the top.
 *
 * <p>On a grid, Perlin noise separates. Along one lattice row, the gradients blended along x give each sample a level
 * and a slope in y, and neither depends on y. A row of samples is then a weighted sum of four arrays, those of the
 * lattice rows above and below it, in a loop that the JIT compiler vectorises.
 */
final class OctaveSweep {
    private final Octave octave;
    private final float step;

    /** For each sample: its cell's left column, how far across the cell it lies, and the weight of the right side. */
    private final int[] column;

    private final float[] across;
    private final float[] blend;

    /** The gradients along the lattice row being prepared. */
    private final float[] gradientX;

    private final float[] gradientY;

    private LatticeRow above;
    private LatticeRow below;
    private int rowAbove = -1;

    OctaveSweep(Octave octave, int samples) {
        this.octave = octave;
        step = octave.periods() / samples;
        column = new int[samples];
        across = new float[samples];
        blend = new float[samples];
        for (int x = 0; x < samples; x++) {
            float position = position(x, octave.offsetX());
            column[x] = (int) position;
            across[x] = position - column[x];
            blend[x] = Octave.ease(across[x]);
        }
        gradientX = new float[column[samples - 1] + 2];
        gradientY = new float[gradientX.length];
        above = new LatticeRow(samples);
        below = new LatticeRow(samples);
        prepare(below, 0);
    }

    /** Adds row {@code y} of the octave to {@code sum}. No call may ask for an earlier row than the one before. */
    void addRow(int y, float[] sum) {
        float position = position(y, octave.offsetY());
        while (rowAbove < (int) position) {
            LatticeRow spare = above;
            above = below;
            below = spare;
            prepare(below, ++rowAbove + 1);
        }
        float down = position - rowAbove;
        float lower = Octave.ease(down);
        float upper = 1 - lower;
        float upperSlope = upper * down;
        float lowerSlope = lower * (down - 1);
        float[] levelAbove = above.level;
        float[] slopeAbove = above.slope;
        float[] levelBelow = below.level;
        float[] slopeBelow = below.slope;
        for (int x = 0; x < sum.length; x++) {
            sum[x] += (upper * levelAbove[x] + upperSlope * slopeAbove[x])
                    + (lower * levelBelow[x] + lowerSlope * slopeBelow[x]);
        }
    }

    private float position(int sample, float offset) {
        return offset + (sample + 0.5f) * step;
    }

    private void prepare(LatticeRow target, int row) {
        for (int i = 0; i < gradientX.length; i++) {
            int direction = octave.direction(i, row);
            gradientX[i] = octave.gradientX(direction);
            gradientY[i] = octave.gradientY(direction);
        }
        for (int x = 0; x < column.length; x++) {
            int left = column[x];
            float fromLeft = gradientX[left] * across[x];
            float level = fromLeft + blend[x] * (gradientX[left + 1] * (across[x] - 1) - fromLeft);
            float slope = gradientY[left] + blend[x] * (gradientY[left + 1] - gradientY[left]);
            target.level[x] = level;
            target.slope[x] = slope;
        }
    }

    /** For each sample, the noise on a lattice row and how fast that row's share of it changes with y. */
    private static final class LatticeRow {
        final float[] level;
        final float[] slope;

        LatticeRow(int samples) {
            level = new float[samples];
            slope = new float[samples];
        }
    }
}
