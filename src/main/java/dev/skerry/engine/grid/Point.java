package dev.skerry.engine.grid;

/** A tile in global coordinates: x grows east and y south, and both may be negative. */
public record Point(long x, long y) {

    public Point step(Direction direction) {
        return new Point(x + direction.dx(), y + direction.dy());
    }

    /** The straight-line distance, in tiles. */
    public double distanceTo(Point other) {
        double dx = (double) (other.x - x);
        double dy = (double) (other.y - y);
        return Math.sqrt(dx * dx + dy * dy);
    }
}
