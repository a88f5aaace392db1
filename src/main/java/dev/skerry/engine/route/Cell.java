package dev.skerry.engine.route;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * All that a search needs to know of a tile, in 16 bits: its {@link Footing}, whether it is level, and a bit for each
 * legal {@link Move}. A tile is level if each of its neighbours has either the same footing or none.
 */
final class Cell {
    private static final int LEVEL_SHIFT = 7;
    private static final int LEVEL = 1 << LEVEL_SHIFT;
    private static final int MOVES_SHIFT = LEVEL_SHIFT + 1;

    /** How many values {@link #outlook} can have. */
    static final int OUTLOOKS = 1 << (Character.SIZE - LEVEL_SHIFT);

    /** How many tiles {@link #ofSpan} does at once. */
    static final int SPAN = Long.BYTES;

    private static final VarHandle SPANS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int ALL_MOVES = (1 << Move.COUNT) - 1;

    /** For each footing, the cell of a tile among its equals. */
    private static final char[] PLAIN = new char[Footing.BITS + 1];

    /** For each footing, the one page that stands for every stretch of nothing else, such as open sea. */
    private static final char[][] PLAIN_PAGES = new char[Footing.BITS + 1][Node.PAGE_AREA];

    static {
        for (int footing = 0; footing <= Footing.BITS; footing++) {
            PLAIN[footing] = (char) (Footing.canStand(footing) ? footing | LEVEL | ALL_MOVES << MOVES_SHIFT : footing);
            Arrays.fill(PLAIN_PAGES[footing], PLAIN[footing]);
        }
    }

    private Cell() {}

    /** The cell at one place in a grid of footings, which must hold its eight neighbours too. */
    static char of(byte[] footings, int at, int stride) {
        int here = footings[at];
        if (!Footing.canStand(here)) {
            return PLAIN[here];
        }
        int moves = 0;
        int unlevel = 0;
        for (int move = 0; move < Move.COUNT; move++) {
            int alongX = Move.dx(move);
            int alongY = Move.dy(move) * stride;
            int there = footings[at + alongX + alongY];
            int means = Footing.means(here, there, footings[at + alongX], footings[at + alongY]);
            unlevel |= Math.min(there ^ here, there);
            moves |= Math.min(means, 1) << move;
        }
        return (char) (here | (unlevel == 0 ? LEVEL : 0) | moves << MOVES_SHIFT);
    }

    /** Writes the cells of {@link #SPAN} places in a row. Most lie among their equals, and need no working out. */
    static void ofSpan(byte[] footings, int at, int stride, char[] cells, int slot) {
        long here = (long) SPANS.get(footings, at);
        long differences = 0;
        for (int row = -1; row <= 1; row++) {
            int middle = at + row * stride;
            differences |= ((long) SPANS.get(footings, middle - 1) ^ here)
                    | ((long) SPANS.get(footings, middle) ^ here)
                    | ((long) SPANS.get(footings, middle + 1) ^ here);
        }
        for (int i = 0; i < SPAN; i++) {
            cells[slot + i] = PLAIN[footings[at + i]];
        }
        while (differences != 0) {
            int i = Long.numberOfTrailingZeros(differences) / Byte.SIZE;
            cells[slot + i] = of(footings, at + i, stride);
            differences &= ~(0xFFL << (i * Byte.SIZE));
        }
    }

    static int moves(int cell) {
        return cell >>> MOVES_SHIFT;
    }

    static boolean allows(int cell, int move) {
        return (moves(cell) >>> move & 1) != 0;
    }

    static boolean isLevel(int cell) {
        return (cell & LEVEL) != 0;
    }

    /** 1 if all eight neighbours are like the tile itself, else 0. */
    static int openBit(int cell) {
        return (outlook(cell) + 1) / OUTLOOKS;
    }

    /** The part of a cell that tells of its neighbours, as a small number. */
    static int outlook(int cell) {
        return cell >>> LEVEL_SHIFT;
    }

    static int withOutlook(int outlook) {
        return outlook << LEVEL_SHIFT;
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
}
