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
        int size = elevation.length;
        int area = 0;
        int shallows = 0;
        int lowest = Integer.MAX_VALUE;
        int lowTile = 0;
        int townSite = NO_SITE;
        for (int run = 0; run < runs.count(); run++) {
            int y = runs.y(run);
            int first = runs.first(run);
            int last = runs.last(run);
            short[] row = elevation[y];
            area += last - first + 1;
            for (int x = first; x <= last; x++) {
                shallows += (row[x] - shore) >>> (Integer.SIZE - 1);
                if (row[x] < lowest) {
                    lowest = row[x];
                    lowTile = y * size + x;
                }
            }
            for (int x = first + 1; x < last && townSite == NO_SITE; x++) {
                if (row[x] >= shore && spans(elevation[y - 1], x, seaLevel) && spans(elevation[y + 1], x, seaLevel)) {
                    townSite = y * size + x;
                }
            }
        }
        return new Landmass(runs, area, area - shallows, lowTile, townSite);
    }

    /** Whether the tile and the two beside it are all out of the water. */
    private static boolean spans(short[] row, int x, int seaLevel) {
        return row[x - 1] >= seaLevel && row[x] >= seaLevel && row[x + 1] >= seaLevel;
    }
}
