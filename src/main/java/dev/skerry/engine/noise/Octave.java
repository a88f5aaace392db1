package dev.skerry.engine.noise;

/**
 * One layer of Perlin noise over the unit square.
 *
 * @param gradients the stream that holds a gradient for every lattice point
 * @param periods how many lattice cells span the square
 * @param offsetX where the square's left edge falls in the first cell, 0 to 1; likewise {@code offsetY}
 */
record Octave(Rng gradients, float periods, float offsetX, float offsetY, float amplitude) {

    /** Gradients point in this many directions, enough that no slope prefers an axis or a diagonal. */
    private static final int DIRECTION_BITS = 8;

    private static final int DIRECTIONS = 1 << DIRECTION_BITS;
    private static final float[] COSINE = new float[DIRECTIONS];
    private static final float[] SINE = new float[DIRECTIONS];

    static {
        for (int i = 0; i < DIRECTIONS; i++) {
            COSINE[i] = (float) StrictMath.cos(2 * Math.PI * i / DIRECTIONS);
            SINE[i] = (float) StrictMath.sin(2 * Math.PI * i / DIRECTIONS);
        }
    }

    /** The direction of the gradient at a lattice point, for {@link #gradientX} and {@link #gradientY}. */
    int direction(int column, int row) {
        return (int) (gradients.at(((long) row << Integer.SIZE) + column) >>> (Long.SIZE - DIRECTION_BITS));
    }

    float gradientX(int direction) {
        return amplitude * COSINE[direction];
    }

    float gradientY(int direction) {
        return amplitude * SINE[direction];
    }

    /** Perlin's quintic blend, whose first and second derivatives vanish at 0 and 1. */
    static float ease(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }
}
