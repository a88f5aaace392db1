package dev.skerry.engine.sight;

/** The six ways out of a node. */
enum Face {
    WEST(-1, 0, 0, Slab.WEST_EDGE, Slab.LAST),
    EAST(1, 0, 0, Slab.EAST_EDGE, -Slab.LAST),
    NORTH(0, -1, 0, Slab.NORTH_EDGE, -Slab.SIDE),
    SOUTH(0, 1, 0, Slab.SOUTH_EDGE, Slab.SIDE),
    DOWN(0, 0, -1, Slab.FULL, 0),
    UP(0, 0, 1, Slab.FULL, 0);

    final int dx;
    final int dy;
    final int dz;
    private final long edge;
    private final int rotation;

    Face(int dx, int dy, int dz, long edge, int rotation) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
        this.edge = edge;
        this.rotation = rotation;
    }

    /** The cells of the next slab that touch the given ones across this face. */
    long across(long cells) {
        return Long.rotateLeft(cells & edge, rotation);
    }

    /** Whether a flood that leaves by this face meets the next cube's child, given as 0 or 1 along each axis. */
    boolean entersChild(int east, int south, int above) {
        return dx * east + dy * south + dz * above == Math.min(dx + dy + dz, 0);
    }
}
