package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;

/**
 * The box that one flood stays in: within the radius, inside the world, and from level 0 up to the eye line. The
 * flood's coordinates count from the origin, which is the corner of a zone, so zones and nodes keep their alignment.
 */
record Window(Point origin, int minX, int minY, int maxX, int maxY, int maxZ) {

    static Window of(Gaze gaze, Bounds world) {
        Bounds tiles = gaze.tiles(world);
        Point origin = new Point(tiles.minX() & -Octree.SIDE, tiles.minY() & -Octree.SIDE);
        int minX = (int) (tiles.minX() - origin.x());
        int minY = (int) (tiles.minY() - origin.y());
        return new Window(origin, minX, minY, minX + tiles.width() - 1, minY + tiles.height() - 1, gaze.eyeLine());
    }

    int xOf(Point tile) {
        return (int) (tile.x() - origin.x());
    }

    int yOf(Point tile) {
        return (int) (tile.y() - origin.y());
    }

    int zonesAcross() {
        return maxX / Octree.SIDE + 1;
    }

    int zonesDown() {
        return maxY / Octree.SIDE + 1;
    }

    /** Whether any cell of the cube with this corner lies inside. */
    boolean meets(int x, int y, int z, int side) {
        return x <= maxX && x + side > minX && y <= maxY && y + side > minY && z <= maxZ && z >= 0;
    }

    /** The cells that lie inside, of a slab with this corner. */
    long clip(int x, int y) {
        return Slab.rectangle(minX - x, minY - y, maxX - x, maxY - y);
    }
}
