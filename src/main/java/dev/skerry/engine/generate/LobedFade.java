package dev.skerry.engine.generate;

import java.util.Arrays;
import java.util.List;

/** The fade away from home: the highest of a few oval hills. */
final class LobedFade implements Fade {
    /** The factor far from every lobe, too low for land. */
    private static final float FLOOR = 0.5f;

    /** The factor on a lobe's outline, where land is still rare. */
    private static final float OUTLINE = 0.76f;

    private final float[] offsets;
    private final List<Lobe> lobes;

    LobedFade(int size, List<Lobe> lobes) {
        this.offsets = Fade.offsets(size);
        this.lobes = lobes;
    }

    @Override
    public void row(int y, float[] factors) {
        Arrays.fill(factors, FLOOR);
        for (Lobe lobe : lobes) {
            float dy = offsets[y] - lobe.y();
            if (lobe.peak() - (lobe.peak() - OUTLINE) * Math.abs(dy) / lobe.reachY() > FLOOR) {
                raiseTo(lobe, dy, factors);
            }
        }
    }

    private void raiseTo(Lobe lobe, float dy, float[] factors) {
        // Distances along and across the oval are scaled so that their hypotenuse is the fall from its peak.
        float peak = lobe.peak();
        float perLength = (peak - OUTLINE) / lobe.length();
        float perWidth = (peak - OUTLINE) / lobe.width();
        float alongPerX = lobe.cos() * perLength;
        float alongAtZero = (dy * lobe.sin() - lobe.x() * lobe.cos()) * perLength;
        float acrossPerX = -lobe.sin() * perWidth;
        float acrossAtZero = (dy * lobe.cos() + lobe.x() * lobe.sin()) * perWidth;
        float[] xs = offsets;
        for (int x = 0; x < factors.length; x++) {
            float along = alongAtZero + alongPerX * xs[x];
            float across = acrossAtZero + acrossPerX * xs[x];
            factors[x] = Math.max(factors[x], peak - (float) Math.sqrt(along * along + across * across));
        }
    }
}
