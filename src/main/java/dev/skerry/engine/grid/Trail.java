package dev.skerry.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain of neighbouring tiles, kept as its first tile and one byte for each step. */
public final class Trail {
    private final Point start;
    private final byte[] steps;

    /** Takes over {@code steps}, which holds {@link Direction} codes. */
    public Trail(Point start, byte[] steps) {
        this.start = start;
        this.steps = steps;
    }

    public Point start() {
        return start;
    }

    /** The {@link Direction} codes. The array is shared and must not be changed. */
    public byte[] steps() {
        return steps;
    }

    /** The number of tiles, both ends included. */
    public int length() {
        return steps.length + 1;
    }

    public List<Point> points() {
        List<Point> points = new ArrayList<>(length());
        Point at = start;
        points.add(at);
        for (byte step : steps) {
            at = at.step(Direction.ALL.get(step));
            points.add(at);
        }
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trail trail && start.equals(trail.start) && Arrays.equals(steps, trail.steps);
    }

    @Override
    public int hashCode() {
        return 31 * start.hashCode() + Arrays.hashCode(steps);
    }

    @Override
    public String toString() {
        return points().toString();
    }
}
