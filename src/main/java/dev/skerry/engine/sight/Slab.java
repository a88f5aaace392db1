package dev.skerry.engine.sight;

/** Arithmetic on slabs: 8 x 8 cells of one level held in a {@code long}, where cell (x, y) is bit 8y + x. */
final class Slab {
    static final int SIDE = 8;
    static final int LAST = SIDE - 1;
    static final long FULL = -1L;
    static final long NORTH_EDGE = 0xFFL;
    static final long SOUTH_EDGE = NORTH_EDGE << (LAST * SIDE);
    static final long WEST_EDGE = 0x0101010101010101L;
    static final long EAST_EDGE = WEST_EDGE << LAST;

    private Slab() {}

    static long cell(int x, int y) {
        return 1L << (y * SIDE + x);
    }

    /** The cells of a rectangle, ends inclusive. It must meet the slab, and may reach past its edges. */
    static long rectangle(int minX, int minY, int maxX, int maxY) {
        long columns = Bits.range(Math.max(minX, 0), Math.min(maxX, LAST)) * WEST_EDGE;
        return columns & Bits.range(Math.max(minY, 0) * SIDE, Math.min(maxY, LAST) * SIDE + LAST);
    }

    /** One row's cells, as the low eight bits. */
    static long row(long slab, int y) {
        return (slab >>> (y * SIDE)) & NORTH_EDGE;
    }

    /** The open cells that are 4-connected to the seeds, which must be open themselves. */
    static long spread(long seeds, long open) {
        long openToEast = open & ~WEST_EDGE;
        long openToWest = open & ~EAST_EDGE;
        long cells = seeds;
        long before = 0;
        while (cells != before && cells != open) {
            before = cells;
            cells |= ((cells << 1) & openToEast)
                    | ((cells >>> 1) & openToWest)
                    | (((cells << SIDE) | (cells >>> SIDE)) & open);
        }
        return cells;
    }
}
