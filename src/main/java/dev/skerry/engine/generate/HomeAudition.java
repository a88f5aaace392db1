package dev.skerry.engine.generate;

import dev.skerry.engine.model.Settings;
import dev.skerry.engine.noise.Rng;
import java.util.stream.IntStream;

/**
 * Picks home's elevation noise. Most draws make a continent with outlying islands, but some put a deep trough where the
 * fade peaks, and home is all that a small game has. So each draw is first tried as a thumbnail.
 *
 * <p>The thumbnail ignores the world's settings, so that changing one reshapes the same land instead of drawing another.
 */
final class HomeAudition {
    private static final int SIDE = 48;
    private static final int MAX_DRAWS = 64;

    private static final int MIN_LAND_PERCENT = 22;
    private static final int MAX_LAND_PERCENT = 35;

    /**
     * The least share of the land that must lie in one piece well above the shore. Finer octaves could cut a low isthmus.
     */
    private static final int MIN_CONTINENT_PERCENT = 58;

    private static final int WELL_ABOVE = 30;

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
        int shore = Biomes.shore(Settings.DEFAULT);
        Runs land = Runs.atOrAbove(shore, elevation);
        int landPercent = 100 * land.area() / (SIDE * SIDE);
        return landPercent >= MIN_LAND_PERCENT
                && landPercent < MAX_LAND_PERCENT
                && areas(land).filter(area -> area >= MIN_OUTLIER_AREA).count() > MIN_OUTLIERS
                && areas(Runs.atOrAbove(shore + WELL_ABOVE, elevation))
                        .anyMatch(area -> 100 * area >= MIN_CONTINENT_PERCENT * land.area());
    }

    private static IntStream areas(Runs runs) {
        return runs.bodies().stream().mapToInt(Runs::area);
    }
}
