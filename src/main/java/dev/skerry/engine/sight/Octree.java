package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Ground;

/**
 * The solid and empty space of one zone, a cube of 64 cells a side. It never changes.
 *
 * <p>A node is solid, empty, a branch with eight children, or a brick. The tree stops dividing at 8 x 8 x 8 cells,
 * and keeps a mixed node of that size as a brick of eight {@linkplain Slab slabs}: the surface of the ground would
 * otherwise break into thousands of tiny nodes, and bits are flooded 64 at a time.
 */
final class Octree {
    static final int SIDE = Ground.ZONE_SIZE;
    static final int ROOT = 0;
    static final int CHILDREN = 8;

    static final int SOLID = 0;
    /** Its detail is its side. */
    static final int EMPTY = 1;
    /** Its detail is the place of its lowest slab. */
    static final int BRICK = 2;
    /** Its detail is its first child. Child c lies east if bit 0 of c is set, south if bit 1, and above if bit 2. */
    static final int BRANCH = 3;

    private static final int KIND_BITS = 2;
    private static final int KIND_MASK = (1 << KIND_BITS) - 1;
    private static final int OVERHEAD_BYTES = 160;

    private final int[] nodes;
    private final long[] slabs;

    Octree(int[] nodes, long[] slabs) {
        this.nodes = nodes;
        this.slabs = slabs;
    }

    static int encode(int kind, int detail) {
        return (detail << KIND_BITS) | kind;
    }

    int kind(int node) {
        return nodes[node] & KIND_MASK;
    }

    int detail(int node) {
        return nodes[node] >>> KIND_BITS;
    }

    /** The node that holds a cell and has the given side, or the larger one where the tree stops short of that. */
    int find(int x, int y, int z, int side) {
        int node = ROOT;
        for (int half = SIDE / 2; half >= side && kind(node) == BRANCH; half /= 2) {
            int shift = Integer.numberOfTrailingZeros(half);
            node = detail(node) + (((x & half) | ((y & half) << 1) | ((z & half) << 2)) >>> shift);
        }
        return node;
    }

    /** The empty cells of every brick, from its lowest level up. The array is shared and must not be changed. */
    long[] slabs() {
        return slabs;
    }

    int nodeCount() {
        return nodes.length;
    }

    /** Its weight in memory, with that of its entry in a cache. */
    int bytes() {
        return OVERHEAD_BYTES + nodes.length * Integer.BYTES + slabs.length * Long.BYTES;
    }
}
