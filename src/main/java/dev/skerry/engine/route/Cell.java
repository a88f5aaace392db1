package dev.skerry.engine.route;

import java.util.Arrays;

/**
 * All that a search needs to know of a tile, in 16 bits: its {@link Footing}, whether it is open, and a bit for each
 * legal {@link Move}. A tile is open if it can be stood on and its eight neighbours have the same footing.
 */
final class Cell {
    static final int OPEN = Footing.BITS + 1;

    private static final int MOVES_SHIFT = 8;
    private static final int ALL_MOVES = (1 << Move.COUNT) - 1;

    /** For each footing, the one page that stands for every stretch of nothing else, such as open sea. */
    private static final char[][] PLAIN_PAGES = new char[Footing.BITS + 1][Node.PAGE_AREA];

    static {
        for (int footing = 0; footing <= Footing.BITS; footing++) {
            Arrays.fill(PLAIN_PAGES[footing], plain(footing));
        }
    }

    private Cell() {}

    /** The cell at one place in a grid of footings, which must hold its eight neighbours too. */
    static char of(byte[] footings, int at, int stride) {
        int here = footings[at];
        if (!Footing.canStand(here) || isAmongEquals(footings, at, stride)) {
            return plain(here);
        }
        int moves = 0;
        for (int move = 0; move < Move.COUNT; move++) {
            int alongX = Move.dx(move);
            int alongY = Move.dy(move) * stride;
            int means =
                    Footing.means(here, footings[at + alongX + alongY], footings[at + alongX], footings[at + alongY]);
            moves |= Math.min(means, 1) << move;
        }
        return (char) (here | moves << MOVES_SHIFT);
    }

    static int moves(int cell) {
        return cell >>> MOVES_SHIFT;
    }

    static boolean allows(int cell, int move) {
        return (moves(cell) >>> move & 1) != 0;
    }

    static boolean isOpen(int cell) {
        return (cell & OPEN) != 0;
    }

    static char[] plainPage(int footing) {
        return PLAIN_PAGES[footing];
    }

    static boolean isPlain(char[] page) {
        return page == PLAIN_PAGES[page[0] & Footing.BITS];
    }

    /** The shared plain page if this one is the same, else the page itself. */
    static char[] share(char[] page) {
        char[] plain = PLAIN_PAGES[page[0] & Footing.BITS];
        return Arrays.equals(page, plain) ? plain : page;
    }

    private static char plain(int footing) {
        return (char) (Footing.canStand(footing) ? footing | OPEN | ALL_MOVES << MOVES_SHIFT : footing);
    }

    private static boolean isAmongEquals(byte[] footings, int at, int stride) {
        int here = footings[at];
        int differences = 0;
        for (int row = -1; row <= 1; row++) {
            int middle = at + row * stride;
            differences |= (footings[middle - 1] ^ here) | (footings[middle] ^ here) | (footings[middle + 1] ^ here);
        }
        return differences == 0;
    }
}
