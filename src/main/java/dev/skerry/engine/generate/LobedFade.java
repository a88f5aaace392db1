package dev.skerry.engine.generate;

import dev.skerry.engine.noise.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The fade away from home: a few oval hills of any size, slant and place that fit in the sector. Land that leans into
 * corners and along edges is what hides the grid of sectors.
 */
final class LobedFade implements Fade {
    /** The factor far from every lobe, too low for land. */
    private static final float FLOOR = 0.5f;

    /** The factor on a lobe's outline, where land is still rare. */
    private static final float OUTLINE = 0.72f;

    /** A lobe's width over its length is at least this. */
    private static final float MIN_PLUMPNESS = 0.5f;

    private final float[] offsets;
    private final float peak;
    private final List<Lobe> lobes = new ArrayList<>();

    /**
     * An oval. Its long axis is the unit vector (cos, sin); lengths are in half sectors.
     *
     * @param length the long half axis
     * @param width the short half axis
     */
    private record Lobe(float x, float y, float cos, float sin, float length, float width) {}

    LobedFade(int size, Layout.Recipe recipe, Rng rng) {
        offsets = Fade.offsets(size);
        peak = recipe.peak();
        for (int i = 0; i < recipe.lobes(); i++) {
            lobes.add(drawLobe(rng.nextFloat(recipe.minReach(), recipe.maxReach()), rng));
        }
    }

    private static Lobe drawLobe(float length, Rng rng) {
        float width = length * rng.nextFloat(MIN_PLUMPNESS, 1);
        double angle = rng.nextFloat(0, (float) Math.PI);
        float cos = (float) StrictMath.cos(angle);
        float sin = (float) StrictMath.sin(angle);
        float x = drawCentre(length * cos, width * sin, rng);
        float y = drawCentre(length * sin, width * cos, rng);
        return new Lobe(x, y, cos, sin, length, width);
    }

    /** A centre on one axis that keeps the oval inside the sector, more often near the edge than the middle. */
    private static float drawCentre(float lengthPart, float widthPart, Rng rng) {
        float room = Math.max(0, 1 - (float) Math.sqrt(lengthPart * lengthPart + widthPart * widthPart));
        float place = rng.nextFloat(-1, 1);
        return room * place * (2 - Math.abs(place));
    }

    @Override
    public void row(int y, float[] factors) {
        Arrays.fill(factors, Float.MAX_VALUE);
        for (Lobe lobe : lobes) {
            keepNearest(lobe, offsets[y] - lobe.y, factors);
        }
        float top = peak;
        float fall = peak - OUTLINE;
        for (int x = 0; x < factors.length; x++) {
            factors[x] = Math.max(FLOOR, top - fall * (float) Math.sqrt(factors[x]));
        }
    }

    /** Lowers each entry to its squared distance from the lobe's centre, in units that make the outline 1. */
    private void keepNearest(Lobe lobe, float dy, float[] squares) {
        float alongPerX = lobe.cos / lobe.length;
        float alongAtZero = (dy * lobe.sin - lobe.x * lobe.cos) / lobe.length;
        float acrossPerX = -lobe.sin / lobe.width;
        float acrossAtZero = (dy * lobe.cos + lobe.x * lobe.sin) / lobe.width;
        float[] xs = offsets;
        for (int x = 0; x < squares.length; x++) {
            float along = alongAtZero + alongPerX * xs[x];
            float across = acrossAtZero + acrossPerX * xs[x];
            squares[x] = Math.min(squares[x], along * along + across * across);
        }
    }
}
