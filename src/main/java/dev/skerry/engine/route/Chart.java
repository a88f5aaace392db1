package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;

/**
 * One sector as one mode sees it: a {@link Cell} for each tile, worked out as if nothing lay beyond the sector.
 * Coordinates count from its corner.
 */
final class Chart {
    private final int size;
    private final int pagesPerSide;
    private final char[][] pages;
    private final boolean evenRim;
    private final Regions regions;

    Chart(Ground ground, Mode mode) {
        size = ground.size();
        pagesPerSide = size / Node.PAGE_SIDE;
        pages = new char[pagesPerSide * pagesPerSide][];
        byte[] footings = footings(ground, mode);
        for (int page = 0; page < pages.length; page++) {
            int corner = padded(page % pagesPerSide * Node.PAGE_SIDE, page / pagesPerSide * Node.PAGE_SIDE);
            pages[page] = isPlain(footings, corner) ? Cell.plainPage(footings[corner]) : cells(footings, corner);
        }
        evenRim = isRimEven(footings);
        regions = new Regions(size, this::page);
    }

    /** The page that holds a tile. It is shared and must not be changed. */
    char[] page(int x, int y) {
        return pages[y / Node.PAGE_SIDE * pagesPerSide + x / Node.PAGE_SIDE];
    }

    int footing(int x, int y) {
        return page(x, y)[Node.slot(x, y)] & Footing.BITS;
    }

    /** Whether the outermost ring of tiles is all alike, as it is until a game paints it. */
    boolean hasEvenRim() {
        return evenRim;
    }

    Regions regions() {
        return regions;
    }

    int bytes() {
        int own = (int) Arrays.stream(pages).filter(page -> !Cell.isPlain(page)).count();
        return own * Node.PAGE_AREA * Character.BYTES + pages.length * Long.BYTES + regions.bytes();
    }

    private int stride() {
        return size + 2;
    }

    /** A tile's place among the footings, which have a ring of {@link Footing#NONE} round them. */
    private int padded(int x, int y) {
        return (y + 1) * stride() + x + 1;
    }

    private byte[] footings(Ground ground, Mode mode) {
        byte[] byCode = new byte[1 << Byte.SIZE];
        for (Terrain terrain : Terrain.ALL) {
            byCode[terrain.code()] = (byte) Footing.of(terrain.code(), mode);
        }
        byte[] terrain = ground.terrain();
        byte[] footings = new byte[stride() * stride()];
        for (int y = 0; y < size; y++) {
            int from = y * size;
            int to = padded(0, y);
            for (int x = 0; x < size; x++) {
                footings[to + x] = byCode[Byte.toUnsignedInt(terrain[from + x])];
            }
        }
        for (Box box : ground.structures()) {
            if (box.footprint().intersects(ground.bounds())) {
                block(footings, ground, box);
            }
        }
        return footings;
    }

    private void block(byte[] footings, Ground ground, Box box) {
        Bounds part = box.footprint().intersection(ground.bounds());
        int left = (int) (part.minX() - ground.bounds().minX());
        int top = (int) (part.minY() - ground.bounds().minY());
        for (int y = top; y < top + part.height(); y++) {
            for (int x = left; x < left + part.width(); x++) {
                if (footings[padded(x, y)] != Footing.NONE && box.blocksWalkerAt(ground.value(Layer.HEIGHT, x, y))) {
                    footings[padded(x, y)] = Footing.NONE;
                }
            }
        }
    }

    /** Whether a page and the ring round it have one footing: each row equals the first, shifted by a tile or not. */
    private boolean isPlain(byte[] footings, int corner) {
        int side = Node.PAGE_SIDE + 2;
        int first = corner - stride() - 1;
        boolean plain = Arrays.equals(footings, first, first + side - 1, footings, first + 1, first + side);
        for (int row = first + stride(); plain && row < first + side * stride(); row += stride()) {
            plain = Arrays.equals(footings, first, first + side, footings, row, row + side);
        }
        return plain;
    }

    private char[] cells(byte[] footings, int corner) {
        char[] cells = new char[Node.PAGE_AREA];
        int stride = stride();
        for (int y = 0; y < Node.PAGE_SIDE; y++) {
            for (int x = 0; x < Node.PAGE_SIDE; x += Cell.SPAN) {
                Cell.ofSpan(footings, corner + y * stride + x, stride, cells, Node.slot(x, y));
            }
        }
        return Cell.share(cells);
    }

    private boolean isRimEven(byte[] footings) {
        byte corner = footings[padded(0, 0)];
        for (int i = 0; i < size; i++) {
            if (footings[padded(i, 0)] != corner
                    || footings[padded(i, size - 1)] != corner
                    || footings[padded(0, i)] != corner
                    || footings[padded(size - 1, i)] != corner) {
                return false;
            }
        }
        return true;
    }
}
