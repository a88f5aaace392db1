package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Field.Texture;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.noise.Rng;

/** A sector's moisture. */
final class Moisture {
    private static final float PERIODS = 3.9f;

    /** No octave has lattice cells smaller than this many tiles. */
    private static final float FINEST_CELL = 7;

    private static final float GAIN = 0.62f;
    private static final float BIAS = 1.2f;

    /** The most that a climate adds or takes away, in thousandths: enough for desert isles and wooded ones. */
    private static final float CLIMATE_RANGE = 260;

    private static final int FOOTHILLS = 820;

    /** Thousandths of moisture for each thousandth of elevation above the foothills. */
    private static final int ALTITUDE_EFFECT = 2;

    private Moisture() {}

    /** Every tile's moisture. {@code scratch} is a square of the sector's size, and is overwritten. */
    static short[][] of(Settings settings, SectorPos pos, Rng world, short[][] elevation, float[][] scratch) {
        short[][] moisture = inLowlands(settings, pos, world, scratch);
        for (int y = 0; y < moisture.length; y++) {
            short[] heights = elevation[y];
            short[] row = moisture[y];
            for (int x = 0; x < row.length; x++) {
                if (heights[x] > FOOTHILLS) {
                    row[x] = (short) atElevation(heights[x], row[x]);
                }
            }
        }
        return moisture;
    }

    /**
     * Slopes dry out towards the tree line, and above it the peaks catch the rain. So snow caps the mountains, where
     * noise alone would scatter it round their feet.
     */
    static int atElevation(int elevation, int moisture) {
        int drying = Math.min(Math.max(elevation, FOOTHILLS), Biomes.TREE_LINE) - FOOTHILLS;
        int rain = Math.max(0, elevation - Biomes.TREE_LINE);
        return Math.max(0, Math.min(Relief.MAX_MOISTURE, moisture + ALTITUDE_EFFECT * (rain - drying)));
    }

    /** The moisture before altitude has its say, sampled once for each cell of {@code scratch}. */
    static short[][] inLowlands(Settings settings, SectorPos pos, Rng world, float[][] scratch) {
        Rng rng = world.fork("moisture").fork(pos.key());
        float shift = settings.moisture() + climate(pos, world.fork("climate"));
        Texture texture = new Texture(PERIODS, Math.min(settings.size() / FINEST_CELL, scratch.length), GAIN, BIAS);
        return Field.sample(texture, rng, scratch, (y, row) -> {
            spread(row, shift);
            clamp(row);
        });
    }

    /** What a sector's region adds to its moisture. Home is always temperate. */
    private static float climate(SectorPos pos, Rng rng) {
        if (pos.equals(SectorPos.HOME)) {
            return 0;
        }
        return CLIMATE_RANGE
                * (Regions.leaning(pos, rng)
                        - rng.fork("sectors").fork(pos.key()).nextFloat(0, 1));
    }

    /** An S-curve pushes middling values outwards, without which deserts, forests and snow would hardly appear. */
    private static void spread(float[] row, float shift) {
        for (int x = 0; x < row.length; x++) {
            row[x] = row[x] * row[x] * (3 * Field.THOUSAND - 2 * Field.THOUSAND * row[x]) + shift;
        }
    }

    private static void clamp(float[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = Math.min(Relief.MAX_MOISTURE, Math.max(0, row[x]));
        }
    }
}
