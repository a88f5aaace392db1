package dev.skerry.engine.generate;

import dev.skerry.engine.model.Settings;
import dev.skerry.engine.noise.Rng;
import java.util.List;

/**
 * Picks home's elevation noise. Most draws make a continent with outlying islands, but some put a deep trough where the
 * fade peaks, and home is all that a small game has. So each draw is first tried as a thumbnail.
 *
 * <p>The thumbnail ignores the world's settings, so that changing one reshapes the same land instead of drawing another.
 */
final class HomeAudition {
    private static final int SIDE = 48;
    private static final int MAX_DRAWS = 32;

    private static final int MIN_LAND_PERCENT = 22;
    private static final int MAX_LAND_PERCENT = 35;

    /** The largest island's least share of the land. */
    private static final int MIN_CONTINENT_PERCENT = 70;

    /** How many other islands must show, each of at least {@link #MIN_OUTLIER_AREA} thumbnail tiles. */
    private static final int MIN_OUTLIERS = 2;

    private static final int MIN_OUTLIER_AREA = 3;

    private HomeAudition() {}

    static Rng pick(Rng rng) {
        float[][] scratch = new float[SIDE][SIDE];
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            if (passes(Elevation.thumbnail(Layout.home(SIDE, rng.fork(draw)), scratch))) {
                return rng.fork(draw);
            }
        }
        return rng.fork(MAX_DRAWS);
    }

    private static boolean passes(short[][] elevation) {
        List<Runs> bodies =
                Runs.atOrAbove(Biomes.shore(Settings.DEFAULT), elevation).bodies();
        int land = 0;
        int largest = 0;
        int islands = 0;
        for (Runs body : bodies) {
            int area = body.area();
            land += area;
            largest = Math.max(largest, area);
            islands += area >= MIN_OUTLIER_AREA ? 1 : 0;
        }
        int landPercent = 100 * land / (SIDE * SIDE);
        return landPercent >= MIN_LAND_PERCENT
                && landPercent < MAX_LAND_PERCENT
                && 100 * largest >= MIN_CONTINENT_PERCENT * land
                && islands > MIN_OUTLIERS;
    }
}
