package dev.skerry.engine.generate;

import dev.skerry.engine.noise.Rng;

/**
 * An oval hill in a sector's fade. Lengths are in half sectors, from the sector's centre.
 *
 * @param cos with {@code sin}, the unit vector of the long axis
 * @param length the long half axis
 * @param width the short half axis
 * @param peak the fade at the centre
 */
record Lobe(float x, float y, float cos, float sin, float length, float width, float peak) {
    private static final float MIN_PLUMPNESS = 0.45f;

    /** A lobe keeps this many times its reach from the border, which would cut its coast straight. */
    private static final float CLEARANCE = 1.04f;

    /** And this much more. */
    private static final float MARGIN = 0.02f;

    /** A lobe of random slant and width, at the sector's centre. */
    static Lobe draw(float length, float peak, Rng rng) {
        float width = length * rng.nextFloat(MIN_PLUMPNESS, 1);
        double angle = rng.nextFloat(0, (float) Math.PI);
        return new Lobe(0, 0, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle), length, width, peak);
    }

    /** The same lobe as near to a place as it can be and still fit. */
    Lobe near(float wantedX, float wantedY) {
        return new Lobe(fit(wantedX, reachX()), fit(wantedY, reachY()), cos, sin, length, width, peak);
    }

    float reachX() {
        return hypotenuse(length * cos, width * sin);
    }

    float reachY() {
        return hypotenuse(length * sin, width * cos);
    }

    private static float fit(float wanted, float reach) {
        float room = Math.max(0, 1 - MARGIN - CLEARANCE * reach);
        return Math.max(-room, Math.min(room, wanted));
    }

    private static float hypotenuse(float a, float b) {
        return (float) Math.sqrt(a * a + b * b);
    }
}
