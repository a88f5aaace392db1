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

    /** For each lattice column, the first sample to its right. */
    private final int[] firstSample;

    /** For each sample: how far across its cell it lies, and the weight of the cell's right side. */
    private final float[] across;

    private final float[] blend;

    private LatticeRow above;
    private LatticeRow below;
    private int rowAbove = -1;

    OctaveSweep(Octave octave, int samples) {
        this.octave = octave;
        step = octave.periods() / samples;
        firstSample = new int[(int) position(samples - 1, octave.offsetX()) + 2];
        across = new float[samples];
        blend = new float[samples];
        int column = 0;
        for (int x = 0; x < samples; x++) {
            float position = position(x, octave.offsetX());
            while (column < (int) position) {
                firstSample[++column] = x;
            }
            across[x] = position - column;
            blend[x] = Octave.ease(across[x]);
        }
        firstSample[column + 1] = samples;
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
        float[] level = target.level;
        float[] slope = target.slope;
        int right = octave.direction(0, row);
        int x = 0;
        for (int column = 1; column < firstSample.length; column++) {
            int left = right;
            right = octave.direction(column, row);
            float leftX = octave.gradientX(left);
            float leftY = octave.gradientY(left);
            float rightX = octave.gradientX(right);
            float rightY = octave.gradientY(right);
            for (int end = firstSample[column]; x < end; x++) {
                float fromLeft = leftX * across[x];
                level[x] = fromLeft + blend[x] * (rightX * (across[x] - 1) - fromLeft);
                slope[x] = leftY + blend[x] * (rightY - leftY);
            }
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
