package dev.skerry.engine.grid;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of tiles in global coordinates. Both ends are inclusive, so it is never empty. */
public record Bounds(long minX, long minY, long maxX, long maxY) {

    public Bounds {
        if (minX > maxX || minY > maxY) {
            throw new IllegalArgumentException("Empty bounds: " + minX + "," + minY + " to " + maxX + "," + maxY);
        }
    }

    public static Bounds ofSize(long x, long y, long width, long height) {
        return new Bounds(x, y, x + width - 1, y + height - 1);
    }

    /** The smallest rectangle that holds both points. */
    public static Bounds spanning(Point a, Point b) {
        return new Bounds(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
    }

    /** The square that reaches {@code radius} tiles from its centre on each axis. */
    public static Bounds around(Point centre, long radius) {
        return spanning(centre, centre).grow(radius);
    }

    /** Every tile of a world whose sectors have the given size. */
    public static Bounds ofWorld(int sectorSize) {
        long min = (long) Integer.MIN_VALUE * sectorSize;
        return new Bounds(min, min, -min - 1, -min - 1);
    }

    /** The width of a rectangle that is known to be no larger than an array could be. */
    public int width() {
        return Math.toIntExact(maxX - minX + 1);
    }

    public int height() {
        return Math.toIntExact(maxY - minY + 1);
    }

    public boolean contains(long x, long y) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    public boolean contains(Point point) {
        return contains(point.x(), point.y());
    }

    public boolean contains(Bounds other) {
        return contains(other.minX, other.minY) && contains(other.maxX, other.maxY);
    }

    public boolean intersects(Bounds other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    /** The tiles that both hold. The two must {@linkplain #intersects intersect}. */
    public Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY));
    }

    /** The smallest rectangle that holds both. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    public Bounds grow(long margin) {
        return new Bounds(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    /** The sectors that this rectangle touches, row by row. It must lie inside the world. */
    public List<SectorPos> sectors(int sectorSize) {
        SectorPos first = SectorPos.containing(minX, minY, sectorSize);
        SectorPos last = SectorPos.containing(maxX, maxY, sectorSize);
        List<SectorPos> sectors = new ArrayList<>();
        for (long y = first.y(); y <= last.y(); y++) {
            for (long x = first.x(); x <= last.x(); x++) {
                sectors.add(new SectorPos((int) x, (int) y));
            }
        }
        return sectors;
    }
}
