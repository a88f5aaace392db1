package dev.skerry.engine.route;

/**
 * A tile of a {@link Window} as one int, counted from the window's corner. What is known of tiles is kept in square
 * pages, so that memory follows the area searched.
 */
final class Node {
    static final int NONE = -1;

    private static final int AXIS_BITS = 12;
    private static final int PAGE_BITS = 5;

    /** The longest side of a window: two sectors of the largest size. */
    static final int MAX_SIDE = 1 << AXIS_BITS;

    static final int PAGE_SIDE = 1 << PAGE_BITS;
    static final int PAGE_AREA = PAGE_SIDE * PAGE_SIDE;
    static final int PAGE_COUNT = MAX_SIDE * MAX_SIDE / PAGE_AREA;

    private Node() {}

    static int of(int x, int y) {
        return (y << AXIS_BITS) + x;
    }

    static int x(int node) {
        return node & (MAX_SIDE - 1);
    }

    static int y(int node) {
        return node >>> AXIS_BITS;
    }

    static int page(int node) {
        return (y(node) >>> PAGE_BITS) << (AXIS_BITS - PAGE_BITS) | x(node) >>> PAGE_BITS;
    }

    static boolean sharePage(int a, int b) {
        return ((a ^ b) & ~of(PAGE_SIDE - 1, PAGE_SIDE - 1)) == 0;
    }

    /** The node's place within its page, row by row. */
    static int slot(int node) {
        return slot(x(node), y(node));
    }

    static int slot(int x, int y) {
        return (y & (PAGE_SIDE - 1)) << PAGE_BITS | (x & (PAGE_SIDE - 1));
    }
}
