package dev.skerry.engine.route;

import java.util.Arrays;
import java.util.BitSet;

/** Which tiles of one sector can be reached from which without leaving it. Kept as a label for each run of a row. */
final class Regions {
    private static final int WEST = Move.of(-1, 0);
    private static final int[] NORTHWARD = {Move.of(-1, -1), Move.of(0, -1), Move.of(1, -1)};

    /** Row y has the runs from {@code rowStart[y]} up to {@code rowStart[y + 1]}. */
    private final int[] rowStart;

    private final char[] firstX;
    private final int[] labels;
    private final int area;
    private final BitSet onRim = new BitSet();

    /** Gives the page of cells that holds a tile. */
    interface Pages {
        char[] at(int x, int y);
    }

    Regions(int size, Pages pages) {
        rowStart = new int[size + 1];
        Scan scan = new Scan(size);
        for (int y = 0; y < size; y++) {
            scan.row(pages, y);
            rowStart[y + 1] = scan.runs.size();
        }
        firstX = Arrays.copyOf(scan.firstX, scan.runs.size());
        area = scan.area;
        labels = new int[firstX.length];
        Arrays.setAll(labels, scan.runs::find);
        for (int i = 0; i < size; i++) {
            markRim(pages, i, 0);
            markRim(pages, i, size - 1);
            markRim(pages, 0, i);
            markRim(pages, size - 1, i);
        }
    }

    /** The region of a tile that can be stood on. */
    int at(int x, int y) {
        int found = Arrays.binarySearch(firstX, rowStart[y], rowStart[y + 1], (char) x);
        return labels[found >= 0 ? found : ~found - 1];
    }

    /** How many tiles they hold in all. */
    int area() {
        return area;
    }

    boolean touchesRim(int region) {
        return onRim.get(region);
    }

    int bytes() {
        return (rowStart.length + labels.length) * Integer.BYTES + firstX.length * Character.BYTES;
    }

    private void markRim(Pages pages, int x, int y) {
        if (Footing.canStand(pages.at(x, y)[Node.slot(x, y)])) {
            onRim.set(at(x, y));
        }
    }

    /** Cuts rows into runs, from the top, and joins each run to those above that it can step to. */
    private static final class Scan {
        final DisjointSets runs = new DisjointSets();
        char[] firstX;
        int area;
        private int[] runAbove;
        private int[] runHere;

        /** The run above that the newest run was last joined to. */
        private int lastJoined;

        Scan(int size) {
            firstX = new char[size];
            runAbove = new int[size];
            runHere = new int[size];
        }

        void row(Pages pages, int y) {
            int[] spare = runAbove;
            runAbove = runHere;
            runHere = spare;
            for (int left = 0; left < runHere.length; left += Node.PAGE_SIDE) {
                char[] page = pages.at(left, y);
                if (Cell.isPlain(page)) {
                    Arrays.fill(runHere, left, left + Node.PAGE_SIDE, runs.size() - 1);
                    area += Footing.canStand(page[0]) ? Node.PAGE_SIDE : 0;
                    continue;
                }
                cross(page, left, y);
            }
        }

        /**
         * Scans one row of a page, with a bit for each tile. An open tile adds nothing: its western neighbour is in its run, and joined to the row above.
         */
        private void cross(char[] page, int left, int y) {
            int first = Node.slot(left, y);
            int standing = 0;
            int open = 0;
            for (int i = 0; i < Node.PAGE_SIDE; i++) {
                standing |= Footing.standBit(page[first + i]) << i;
                open |= Cell.openBit(page[first + i]) << i;
            }
            area += Integer.bitCount(standing);
            Arrays.fill(runHere, left, left + Node.PAGE_SIDE, runs.size() - 1);
            for (int edges = standing & ~open; edges != 0; edges &= edges - 1) {
                int i = Integer.numberOfTrailingZeros(edges);
                link(left + i, page[first + i]);
            }
        }

        private void link(int x, int cell) {
            if (!Cell.allows(cell, WEST)) {
                if (runs.size() == firstX.length) {
                    firstX = Arrays.copyOf(firstX, 2 * firstX.length);
                }
                firstX[runs.add()] = (char) x;
                lastJoined = Node.NONE;
                Arrays.fill(runHere, x, (x | (Node.PAGE_SIDE - 1)) + 1, runs.size() - 1);
            }
            for (int move : NORTHWARD) {
                if (Cell.allows(cell, move) && runAbove[x + Move.dx(move)] != lastJoined) {
                    lastJoined = runAbove[x + Move.dx(move)];
                    runs.join(runs.size() - 1, lastJoined);
                }
            }
        }
    }
}
