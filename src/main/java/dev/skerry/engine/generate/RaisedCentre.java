package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.model.Settings;

/** Gives an island to a home sector that would have none. */
final class RaisedCentre {
    /** Tiles added to the radius of a disc of the least area, which more than covers its ragged edge. */
    private static final float MARGIN = 2;

    /** How far the hill's top stands above its foot, in thousandths. */
    private static final float RISE = 130;

    /** The share of the old elevation above the seabed that is added to the hill, so that the coast is not a circle. */
    private static final float RUGGEDNESS = 0.16f;

    private RaisedCentre() {}

    /**
     * Lifts one row of elevation to a cone. The cone alone is dry over a disc of {@code minIslandSize}, and the
     * ruggedness only adds to it, so the island cannot sink. The largest such disc ends short of the border band of the
     * smallest sector.
     */
    static void lift(Settings settings, int y, float[] row) {
        float radius = (float) Math.sqrt(settings.minIslandSize() / Math.PI) + MARGIN;
        float centre = (row.length - 1) / 2f;
        float dy = y - centre;
        for (int x = 0; x < row.length; x++) {
            float dx = x - centre;
            float cone = Biomes.shore(settings) + RISE * (1 - (float) Math.sqrt(dx * dx + dy * dy) / radius);
            row[x] = Math.max(row[x], cone + RUGGEDNESS * Math.max(0, row[x] - Relief.BORDER_ELEVATION));
        }
    }
}
