package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Shape;

/** One bit for each tile of a {@link Window}, in rows of one word a zone. */
final class TileMask {
    private final Window window;

    /** Each row has a blank word on either side, and there are blank rows above and below, so no read needs a test. */
    private final long[] words;

    private final int stride;
    private final int firstRow;

    TileMask(Window window) {
        this.window = window;
        this.stride = window.zonesAcross() + 2;
        this.firstRow = (window.minY() & -Slab.SIDE) - 1;
        this.words = new long[((window.maxY() | Slab.LAST) + 2 - firstRow) * stride];
    }

    /** Adds tiles of one row, bit 0 being tile x. They must all lie in one zone. */
    void add(int x, int y, long tiles) {
        words[wordAt(x, y)] |= tiles << (x & Bits.LAST);
    }

    /** The tiles and their eight neighbours, as far as they lie in the window and in the gaze's circle. */
    Shape revealed(Gaze gaze) {
        int centreX = window.xOf(gaze.tile());
        int centreY = window.yOf(gaze.tile());
        Shape.Builder shape = new Shape.Builder();
        for (int y = window.minY(); y <= window.maxY(); y++) {
            int dy = y - centreY;
            int reach = (int) Math.sqrt(gaze.radius() * gaze.radius() - dy * dy);
            addRow(shape, y, Math.max(centreX - reach, window.minX()), Math.min(centreX + reach, window.maxX()));
        }
        return shape.build();
    }

    private void addRow(Shape.Builder shape, int y, int minX, int maxX) {
        for (int x = minX & -Long.SIZE; x <= maxX; x += Long.SIZE) {
            long tiles =
                    withNeighbours(wordAt(x, y)) & Bits.range(Math.max(minX - x, 0), Math.min(maxX - x, Bits.LAST));
            while (tiles != 0) {
                int first = Long.numberOfTrailingZeros(tiles);
                int last = first + Bits.runLength(tiles, first) - 1;
                long wordX = window.origin().x() + x;
                shape.add(window.origin().y() + y, wordX + first, wordX + last);
                tiles &= ~Bits.range(first, last);
            }
        }
    }

    private long withNeighbours(int word) {
        long own = withAdjacentRows(word);
        long fromWest = (own << 1) | (withAdjacentRows(word - 1) >>> Bits.LAST);
        long fromEast = (own >>> 1) | (withAdjacentRows(word + 1) << Bits.LAST);
        return own | fromWest | fromEast;
    }

    private long withAdjacentRows(int word) {
        return words[word - stride] | words[word] | words[word + stride];
    }

    private int wordAt(int x, int y) {
        return (y - firstRow) * stride + x / Long.SIZE + 1;
    }
}
