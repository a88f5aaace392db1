package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import java.util.function.Consumer;

/** An empty node. Its part inside the window is a box, so to reach one cell of it is to reach them all. */
final class Hollow extends Reached {
    final int side;
    private final int minX;
    private final int minY;
    private final int width;
    private final int depth;
    private final int levels;

    Hollow(int x, int y, int z, int side, Window window) {
        super(x, y, z);
        this.side = side;
        this.minX = Math.max(x, window.minX());
        this.minY = Math.max(y, window.minY());
        this.width = Math.min(x + side, window.maxX() + 1) - minX;
        this.depth = Math.min(y + side, window.maxY() + 1) - minY;
        this.levels = Math.min(side, window.maxZ() + 1 - z);
        this.full = true;
    }

    @Override
    int cellCount() {
        return width * depth * levels;
    }

    @Override
    void mark(TileMask tiles) {
        long row = Bits.range(0, width - 1);
        for (int tileY = minY; tileY < minY + depth; tileY++) {
            tiles.add(minX, tileY, row);
        }
    }

    @Override
    void forEachBox(Window window, Consumer<Box> consumer) {
        Bounds footprint =
                Bounds.ofSize(window.origin().x() + minX, window.origin().y() + minY, width, depth);
        consumer.accept(new Box(footprint, z, z + levels - 1));
    }
}
