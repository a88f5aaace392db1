package dev.skerry.engine.grid;

/** One number for each tile of a rectangle. Coordinates given as {@code int} count from its corner. */
public final class Raster {
    private final Bounds bounds;
    private final short[][] rows;

    /** A raster of zeros. */
    public Raster(Bounds bounds) {
        this.bounds = bounds;
        this.rows = new short[bounds.height()][bounds.width()];
    }

    public Bounds bounds() {
        return bounds;
    }

    /** The row itself, to read or to fill. */
    public short[] row(int y) {
        return rows[y];
    }

    public int get(int x, int y) {
        return rows[y][x];
    }
}
