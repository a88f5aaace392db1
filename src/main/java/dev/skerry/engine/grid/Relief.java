package dev.skerry.engine.grid;

/**
 * A sector's elevation and moisture in whole thousandths, indexed [y][x] from the sector's corner.
 *
 * <p>Each row is an array of its own: one array for a whole sector would be just over half a G1 region in a small
 * heap, and so take a whole one. The rows are shared, never copied, and must not be changed.
 */
public final class Relief {
    public static final int MAX_ELEVATION = 1550;
    public static final int MAX_MOISTURE = 1000;

    /** The seabed has this elevation on every sector's border, so that neighbours join without a step. */
    public static final int BORDER_ELEVATION = 350;

    private static final int ELEVATION_PER_LEVEL = 20;

    private final short[][] elevation;
    private final short[][] moisture;
    private final int seaLevel;

    public Relief(short[][] elevation, short[][] moisture, int seaLevel) {
        this.elevation = elevation;
        this.moisture = moisture;
        this.seaLevel = seaLevel;
    }

    public int size() {
        return elevation.length;
    }

    public int seaLevel() {
        return seaLevel;
    }

    public short[] elevationRow(int y) {
        return elevation[y];
    }

    public short[] moistureRow(int y) {
        return moisture[y];
    }

    /** The level that a walker would stand on if the tile had this terrain. */
    public int height(int x, int y, Terrain terrain) {
        return terrain.isOpenWater()
                ? 0
                : Math.max(0, 1 + Math.floorDiv(elevation[y][x] - seaLevel, ELEVATION_PER_LEVEL));
    }
}
