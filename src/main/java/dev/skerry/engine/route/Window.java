package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rectangle of whole sectors that one search stays inside. It reads a sector when first asked about it, and adds
 * the moves that cross borders. Coordinates count from its corner.
 */
final class Window {
    private final Function<SectorPos, Chart> source;
    private final int sectorSize;
    private final int sectorBits;
    private final SectorPos first;
    private final int columns;
    private final int rows;
    private final @Nullable Chart[] charts;
    private final byte[] neighbourhood = new byte[3 * 3];

    /** The smallest window that holds the area. */
    Window(Bounds area, int sectorSize, Function<SectorPos, Chart> source) {
        this.source = source;
        this.sectorSize = sectorSize;
        sectorBits = Integer.numberOfTrailingZeros(sectorSize);
        first = SectorPos.containing(area.minX(), area.minY(), sectorSize);
        SectorPos last = SectorPos.containing(area.maxX(), area.maxY(), sectorSize);
        columns = last.x() - first.x() + 1;
        rows = last.y() - first.y() + 1;
        charts = new Chart[columns * rows];
    }

    int sectorSize() {
        return sectorSize;
    }

    int width() {
        return columns * sectorSize;
    }

    int height() {
        return rows * sectorSize;
    }

    boolean isOneSector() {
        return charts.length == 1;
    }

    int node(Point tile) {
        return Node.of(
                (int) (tile.x() - (long) first.x() * sectorSize), (int) (tile.y() - (long) first.y() * sectorSize));
    }

    Point point(int node) {
        return new Point((long) first.x() * sectorSize + Node.x(node), (long) first.y() * sectorSize + Node.y(node));
    }

    /** The place of a tile's sector among those of the window, row by row. */
    int sectorIndex(int x, int y) {
        return (y >> sectorBits) * columns + (x >> sectorBits);
    }

    /** A coordinate as counted within its sector. */
    int local(int coordinate) {
        return coordinate & (sectorSize - 1);
    }

    Chart chart(int x, int y) {
        int index = sectorIndex(x, y);
        Chart chart = charts[index];
        if (chart == null) {
            chart = source.apply(new SectorPos(first.x() + (x >> sectorBits), first.y() + (y >> sectorBits)));
            charts[index] = chart;
        }
        return chart;
    }

    /** The region, within its own sector, of a tile that can be stood on. */
    int region(int node) {
        return chart(Node.x(node), Node.y(node)).regions().at(local(Node.x(node)), local(Node.y(node)));
    }

    int footing(int node) {
        return footing(Node.x(node), Node.y(node));
    }

    int footing(int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x < width() && y < height();
        return inside ? chart(x, y).footing(local(x), local(y)) : Footing.NONE;
    }

    /** A tile's cell, with its moves into other sectors. */
    char cell(int x, int y) {
        int here = footing(x, y);
        if (!Footing.canStand(here)) {
            return (char) here;
        }
        for (int i = 0; i < neighbourhood.length; i++) {
            neighbourhood[i] = (byte) footing(x + i % 3 - 1, y + i / 3 - 1);
        }
        return Cell.of(neighbourhood, neighbourhood.length / 2, 3);
    }

    /** The page of cells that holds a node, with their moves into other sectors. It must not be changed. */
    char[] page(int node) {
        int left = Node.x(node) & -Node.PAGE_SIDE;
        int top = Node.y(node) & -Node.PAGE_SIDE;
        char[] charted = chart(left, top).page(local(left), local(top));
        int borderX = borderWithin(left, width());
        int borderY = borderWithin(top, height());
        if (borderX == Node.NONE && borderY == Node.NONE) {
            return charted;
        }
        char[] page = charted.clone();
        for (int i = 0; i < Node.PAGE_SIDE; i++) {
            if (borderX != Node.NONE) {
                page[Node.slot(borderX, top + i)] = cell(borderX, top + i);
            }
            if (borderY != Node.NONE) {
                page[Node.slot(left + i, borderY)] = cell(left + i, borderY);
            }
        }
        return Cell.share(page);
    }

    /** On one axis, the coordinate at which a page lies against another sector of the window, if it does. */
    private int borderWithin(int pageStart, int windowEnd) {
        int pageEnd = pageStart + Node.PAGE_SIDE;
        if (local(pageStart) == 0 && pageStart > 0) {
            return pageStart;
        }
        return local(pageEnd) == 0 && pageEnd < windowEnd ? pageEnd - 1 : Node.NONE;
    }
}
