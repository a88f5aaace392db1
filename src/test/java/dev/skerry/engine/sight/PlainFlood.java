package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Raster;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import java.util.Arrays;

/**
 * The reveal's plain twin: a breadth-first flood, cell by cell, over an array with a solid border. The constructor
 * lays the cells out and {@link #flood} does the rest, so that a benchmark can time the flood alone.
 */
final class PlainFlood {
    private static final int MAX_SIDE = 2 * Gaze.MAX_RADIUS + 1;

    /** Shared, so that it stays in the processor's cache. Floods therefore run one at a time. */
    private static final int[] QUEUE = new int[MAX_SIDE * MAX_SIDE * Box.LEVELS];

    private final Gaze gaze;
    private final Bounds tiles;
    private final int width;
    private final int levels;
    private final boolean[] solid;
    private boolean[] closed;

    record Result(Shape shape, int cellCount) {}

    PlainFlood(TerrainView view, Gaze gaze) {
        this.gaze = gaze;
        this.tiles = Bounds.around(gaze.tile(), gaze.radius()).intersection(view.extent());
        this.width = tiles.width() + 2;
        this.levels = Math.min(gaze.z() + gaze.eyeHeight(), Box.LEVELS - 1) + 3;
        this.solid = new boolean[width * (tiles.height() + 2) * levels];
        this.closed = solid;
        Arrays.fill(solid, true);
        openAboveTerrain(view);
        for (SectorPos sector : tiles.sectors(view.sectorSize())) {
            view.ground(sector).structures().forEach(this::fill);
        }
    }

    private void openAboveTerrain(TerrainView view) {
        Raster terrain = view.read(Layer.TERRAIN, tiles);
        Raster height = view.read(Layer.HEIGHT, tiles);
        for (int y = 0; y < tiles.height(); y++) {
            for (int x = 0; x < tiles.width(); x++) {
                for (int z = height.get(x, y) + Terrain.of(terrain.get(x, y)).obstacleHeight(); z < levels - 2; z++) {
                    solid[cell(tiles.minX() + x, tiles.minY() + y, z)] = false;
                }
            }
        }
    }

    private void fill(Box box) {
        if (box.footprint().intersects(tiles)) {
            Bounds part = box.footprint().intersection(tiles);
            for (long y = part.minY(); y <= part.maxY(); y++) {
                for (long x = part.minX(); x <= part.maxX(); x++) {
                    for (int z = box.minZ(); z <= box.maxZ() && z < levels - 2; z++) {
                        solid[cell(x, y, z)] = true;
                    }
                }
            }
        }
    }

    Result flood() {
        boolean[] seen = solid.clone();
        boolean[] columns = new boolean[solid.length / levels];
        int count = visit(seen, cell(gaze.tile().x(), gaze.tile().y(), gaze.z()), 0);
        for (int next = 0; next < count; next++) {
            int cell = QUEUE[next];
            columns[cell / levels] = true;
            count = visit(seen, cell - 1, count);
            count = visit(seen, cell + 1, count);
            count = visit(seen, cell - levels, count);
            count = visit(seen, cell + levels, count);
            count = visit(seen, cell - levels * width, count);
            count = visit(seen, cell + levels * width, count);
        }
        closed = seen;
        return new Result(shape(columns), count);
    }

    /** Takes a cell out of the last flood's, and says whether it was among them. */
    boolean take(long x, long y, int z) {
        if (!tiles.contains(x, y) || z >= levels - 2) {
            return false;
        }
        int cell = cell(x, y, z);
        boolean reached = closed[cell] && !solid[cell];
        closed[cell] = false;
        return reached;
    }

    private int visit(boolean[] seen, int cell, int count) {
        if (seen[cell]) {
            return count;
        }
        seen[cell] = true;
        QUEUE[count] = cell;
        return count + 1;
    }

    private Shape shape(boolean[] columns) {
        Shape.Builder shape = new Shape.Builder();
        for (long y = tiles.minY(); y <= tiles.maxY(); y++) {
            long runStart = tiles.minX();
            for (long x = tiles.minX(); x <= tiles.maxX() + 1; x++) {
                if (x > tiles.maxX() || !isRevealed(columns, x, y)) {
                    if (x > runStart) {
                        shape.add(y, runStart, x - 1);
                    }
                    runStart = x + 1;
                }
            }
        }
        return shape.build();
    }

    private boolean isRevealed(boolean[] columns, long x, long y) {
        long dx = x - gaze.tile().x();
        long dy = y - gaze.tile().y();
        if (dx * dx + dy * dy > (long) gaze.radius() * gaze.radius()) {
            return false;
        }
        int centre = column(x, y);
        for (int row = centre - width; row <= centre + width; row += width) {
            if (columns[row - 1] || columns[row] || columns[row + 1]) {
                return true;
            }
        }
        return false;
    }

    private int column(long x, long y) {
        return (int) (y - tiles.minY() + 1) * width + (int) (x - tiles.minX() + 1);
    }

    private int cell(long x, long y, int z) {
        return column(x, y) * levels + z + 1;
    }
}
