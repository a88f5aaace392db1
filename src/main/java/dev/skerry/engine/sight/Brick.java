package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** A mixed node of 8 x 8 x 8 cells. Walls may divide it, so the flood may enter it many times and never fill it. */
final class Brick extends Reached {
    private static final long[] ALL_CELLS =
            LongStream.generate(() -> Slab.FULL).limit(Slab.SIDE).toArray();

    private final long[] slabs;
    private final int lowestSlab;
    private final long clip;

    /** The reached cells of each level up to the eye line. */
    private final long[] cells;

    Brick(int x, int y, int z, Octree tree, int node, Window window) {
        super(x, y, z);
        this.slabs = tree.slabs();
        this.lowestSlab = tree.detail(node);
        this.clip = window.clip(x, y);
        this.cells = new long[Math.min(Slab.SIDE, window.maxZ() + 1 - z)];
    }

    /** The tiles that have a reached cell. */
    long footprint() {
        long tiles = 0;
        for (long level : cells) {
            tiles |= level;
        }
        return tiles;
    }

    /** Lets the flood into those of the given cells that are empty, and returns the ones that are new to it. */
    long admit(int level, long entering) {
        long gained = entering & open(level) & ~cells[level];
        cells[level] |= gained;
        return gained;
    }

    /** Lets the flood in from an empty node that it leaves by the given face. Returns whether any cell is new. */
    boolean admitAll(Face face) {
        return !full && admitAcross(face, ALL_CELLS);
    }

    /** Lets the flood in from a brick that it leaves by the given face. Returns whether any cell is new. */
    boolean admitFrom(Brick neighbour, Face face) {
        return !full && admitAcross(face, neighbour.cells);
    }

    private boolean admitAcross(Face face, long[] source) {
        if (face.dz != 0) {
            return (face == Face.UP ? admit(0, source[Slab.LAST]) : admit(Slab.LAST, source[0])) != 0;
        }
        long gained = 0;
        for (int level = 0; level < cells.length; level++) {
            gained |= admit(level, face.across(source[level]));
        }
        return gained != 0;
    }

    /** Whether a reached cell lies on a face that is inside the window. */
    boolean touches(Face face, long footprint) {
        return face.across(face.dz == 0 ? footprint : cells[face == Face.UP ? Slab.LAST : 0]) != 0;
    }

    /** Spreads the admitted cells as far as they go within the brick. */
    void fill() {
        do {
            sink();
        } while (!full && rise());
    }

    /** Spreads each level and pours it into the one below. Over bare terrain only the top level takes any work. */
    private void sink() {
        long above = 0;
        long missed = 0;
        for (int level = cells.length - 1; level >= 0; level--) {
            long open = open(level);
            long seeds = cells[level] | (above & open);
            above = open == clip && seeds != 0 ? open : Slab.spread(seeds, open);
            cells[level] = above;
            missed |= open & ~above;
        }
        full = missed == 0;
    }

    private boolean rise() {
        long gained = 0;
        for (int level = 1; level < cells.length; level++) {
            gained |= admit(level, cells[level - 1]);
        }
        return gained != 0;
    }

    private long open(int level) {
        return slabs[lowestSlab + level] & clip;
    }

    @Override
    int cellCount() {
        int count = 0;
        for (long level : cells) {
            count += Long.bitCount(level);
        }
        return count;
    }

    @Override
    void mark(TileMask tiles) {
        long footprint = footprint();
        for (int row = 0; row < Slab.SIDE; row++) {
            tiles.add(x, y + row, Slab.row(footprint, row));
        }
    }

    /** Greedy: a box starts at the first cell left over, and grows east, then south, then up. */
    @Override
    void forEachBox(Window window, Consumer<Box> consumer) {
        long[] left = cells.clone();
        for (int level = 0; level < left.length; level++) {
            while (left[level] != 0) {
                int first = Long.numberOfTrailingZeros(left[level]);
                int column = first % Slab.SIDE;
                int row = first / Slab.SIDE;
                int width = Bits.runLength(Slab.row(left[level], row), column);
                int depth = depth(left[level], row, Bits.range(column, column + width - 1));
                long base = Slab.rectangle(column, row, column + width - 1, row + depth - 1);
                int above = level;
                while (above < left.length && (left[above] & base) == base) {
                    left[above++] &= ~base;
                }
                Bounds footprint = Bounds.ofSize(
                        window.origin().x() + x + column, window.origin().y() + y + row, width, depth);
                consumer.accept(new Box(footprint, z + level, z + above - 1));
            }
        }
    }

    /** How many rows in a row hold all the given columns. */
    private static int depth(long slab, int firstRow, long columns) {
        int row = firstRow;
        while (row < Slab.SIDE && (Slab.row(slab, row) & columns) == columns) {
            row++;
        }
        return row - firstRow;
    }
}
