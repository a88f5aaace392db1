package dev.skerry.engine.generate;

/**
 * An island while its sector is being built. Tiles are numbered y * size + x.
 *
 * @param area all its tiles
 * @param landArea those above the shallows
 * @param lowTile its first tile of least elevation
 * @param townSite its first tile with room for a town, which rivers keep clear of, or {@link #NO_SITE}
 */
record Landmass(Runs runs, int area, int landArea, int lowTile, int townSite) {
    static final int NO_SITE = -1;

    static Landmass survey(Runs runs, short[][] elevation, int seaLevel, int shore) {
        int area = runs.area();
        return new Landmass(
                runs,
                area,
                area - countBelow(shore, runs, elevation),
                lowTile(runs, elevation, seaLevel),
                townSite(runs, elevation, seaLevel, shore));
    }

    private static int countBelow(int level, Runs runs, short[][] elevation) {
        int count = 0;
        for (int run = 0; run < runs.count(); run++) {
            short[] row = elevation[runs.y(run)];
            for (int x = runs.first(run), last = runs.last(run); x <= last; x++) {
                if (row[x] < level) {
                    count++;
                }
            }
        }
        return count;
    }

    /** Nothing lies lower than sea level, and most coasts touch it within a few rows, which ends the search. */
    private static int lowTile(Runs runs, short[][] elevation, int seaLevel) {
        int lowest = Integer.MAX_VALUE;
        int lowTile = 0;
        for (int run = 0; run < runs.count() && lowest > seaLevel; run++) {
            int y = runs.y(run);
            for (int x = runs.first(run); x <= runs.last(run); x++) {
                if (elevation[y][x] < lowest) {
                    lowest = elevation[y][x];
                    lowTile = y * elevation.length + x;
                }
            }
        }
        return lowTile;
    }

    private static int townSite(Runs runs, short[][] elevation, int seaLevel, int shore) {
        for (int run = 0; run < runs.count(); run++) {
            int y = runs.y(run);
            for (int x = runs.first(run) + 1; x < runs.last(run); x++) {
                if (elevation[y][x] >= shore
                        && spans(elevation[y - 1], x, seaLevel)
                        && spans(elevation[y + 1], x, seaLevel)) {
                    return y * elevation.length + x;
                }
            }
        }
        return NO_SITE;
    }

    /** Whether the tile and the two beside it are all out of the water. */
    private static boolean spans(short[] row, int x, int seaLevel) {
        return row[x - 1] >= seaLevel && row[x] >= seaLevel && row[x + 1] >= seaLevel;
    }
}
