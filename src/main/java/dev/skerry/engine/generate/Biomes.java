package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Settings;

/** Chooses the terrain of an island's tiles from their elevation and moisture. */
final class Biomes {
    static final int TREE_LINE = 900;

    private static final int SHALLOWS_DEPTH = 10;

    private static final int DESERT_BELOW = 300;
    private static final int SAVANNAH_BELOW = 400;
    private static final int FOREST_FROM = 800;
    private static final int SNOW_FROM = 750;

    /** The terrain below and above the tree line, by moisture. */
    private static final byte[] LOWLAND = new byte[Relief.MAX_MOISTURE + 1];

    private static final byte[] HIGHLAND = new byte[Relief.MAX_MOISTURE + 1];

    static {
        for (int moisture = 0; moisture <= Relief.MAX_MOISTURE; moisture++) {
            LOWLAND[moisture] = lowland(moisture).code();
            HIGHLAND[moisture] = (moisture < SNOW_FROM ? Terrain.MOUNTAINS : Terrain.SNOW).code();
        }
    }

    private Biomes() {}

    /** The lowest elevation that is dry land. */
    static int shore(Settings settings) {
        return settings.seaLevel() + SHALLOWS_DEPTH;
    }

    /** The terrain code of a tile that belongs to an island. */
    static byte classify(int elevation, int moisture, int shore) {
        if (elevation < shore) {
            return Terrain.SHALLOWS.code();
        }
        return elevation < TREE_LINE ? LOWLAND[moisture] : HIGHLAND[moisture];
    }

    static void paint(Draft draft) {
        int shore = shore(draft.settings());
        byte[] terrain = draft.terrain();
        for (Landmass island : draft.islands()) {
            Runs runs = island.runs();
            for (int run = 0; run < runs.count(); run++) {
                short[] elevation = draft.relief().elevationRow(runs.y(run));
                short[] moisture = draft.relief().moistureRow(runs.y(run));
                int rowStart = draft.tile(0, runs.y(run));
                for (int x = runs.first(run), last = runs.last(run); x <= last; x++) {
                    terrain[rowStart + x] = classify(elevation[x], moisture[x], shore);
                }
            }
        }
    }

    private static Terrain lowland(int moisture) {
        if (moisture < DESERT_BELOW) {
            return Terrain.DESERT;
        }
        if (moisture < SAVANNAH_BELOW) {
            return Terrain.SAVANNAH;
        }
        return moisture < FOREST_FROM ? Terrain.LAND : Terrain.FOREST;
    }
}
