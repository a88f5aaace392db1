package dev.skerry.engine.grid;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A set of tiles as run-length rows: for each y, the runs of x that it holds. At most 65,536 tiles wide. */
public final class Shape {
    public static final Shape EMPTY = new Shape(null, new int[1], new char[0]);

    private final @Nullable Bounds bounds;

    /** Row r, counted from the top of the bounds, has the runs in {@code ends[rowStart[r] .. rowStart[r + 1])}. */
    private final int[] rowStart;

    /** The first and last x of each run, counted from the left of the bounds. */
    private final char[] ends;

    private Shape(@Nullable Bounds bounds, int[] rowStart, char[] ends) {
        this.bounds = bounds;
        this.rowStart = rowStart;
        this.ends = ends;
    }

    /** Receives runs in global coordinates, with both ends inclusive. */
    @FunctionalInterface
    public interface RunConsumer {
        void accept(long y, long firstX, long lastX);
    }

    public boolean isEmpty() {
        return bounds == null;
    }

    /** The smallest rectangle round a shape that is not empty. */
    public Bounds bounds() {
        return Objects.requireNonNull(bounds, "An empty shape has no bounds");
    }

    /** The number of tiles. */
    public int area() {
        int area = 0;
        for (int i = 0; i < ends.length; i += 2) {
            area += ends[i + 1] - ends[i] + 1;
        }
        return area;
    }

    public int runCount() {
        return ends.length / 2;
    }

    public boolean contains(Point tile) {
        return contains(tile.x(), tile.y());
    }

    public boolean contains(long x, long y) {
        if (bounds == null || !bounds.contains(x, y)) {
            return false;
        }
        int row = (int) (y - bounds.minY());
        int found = Arrays.binarySearch(ends, rowStart[row], rowStart[row + 1], (char) (x - bounds.minX()));
        // A miss is inside a run when it would be inserted before a last x, and those have the odd places.
        return found >= 0 || (~found & 1) == 1;
    }

    /** Visits the runs from top to bottom and left to right. No two of them touch within a row. */
    public void forEachRun(RunConsumer consumer) {
        if (bounds == null) {
            return;
        }
        for (int row = 0; row < rowStart.length - 1; row++) {
            for (int i = rowStart[row]; i < rowStart[row + 1]; i += 2) {
                consumer.accept(bounds.minY() + row, bounds.minX() + ends[i], bounds.minX() + ends[i + 1]);
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape
                && Objects.equals(bounds, shape.bounds)
                && Arrays.equals(rowStart, shape.rowStart)
                && Arrays.equals(ends, shape.ends);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bounds, Arrays.hashCode(rowStart), Arrays.hashCode(ends));
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        forEachRun((y, firstX, lastX) -> text.append(" %d:%d..%d".formatted(y, firstX, lastX)));
        return "Shape[" + text.toString().strip() + "]";
    }

    /** Collects runs, given from top to bottom and left to right. Runs that touch are joined. */
    public static final class Builder {
        private static final int Y = 0;
        private static final int FIRST = 1;
        private static final int LAST = 2;
        private static final int STRIDE = 3;

        private long[] runs = new long[16 * STRIDE];
        private int used;
        private long minX = Long.MAX_VALUE;
        private long maxX = Long.MIN_VALUE;

        public void add(long y, long firstX, long lastX) {
            int previous = used - STRIDE;
            boolean sameRow = used > 0 && runs[previous + Y] == y;
            if (firstX > lastX
                    || (used > 0 && y < runs[previous + Y])
                    || (sameRow && firstX <= runs[previous + LAST])) {
                throw new IllegalArgumentException(
                        "Run " + firstX + ".." + lastX + " of row " + y + " is out of order");
            }
            minX = Math.min(minX, firstX);
            maxX = Math.max(maxX, lastX);
            if (sameRow && firstX == runs[previous + LAST] + 1) {
                runs[previous + LAST] = lastX;
                return;
            }
            if (used == runs.length) {
                runs = Arrays.copyOf(runs, 2 * used);
            }
            runs[used + Y] = y;
            runs[used + FIRST] = firstX;
            runs[used + LAST] = lastX;
            used += STRIDE;
        }

        public Shape build() {
            if (used == 0) {
                return EMPTY;
            }
            Bounds bounds = new Bounds(minX, runs[Y], maxX, runs[used - STRIDE + Y]);
            if (maxX - minX > Character.MAX_VALUE) {
                throw new IllegalArgumentException("Too wide for a shape: " + bounds);
            }
            int[] rowStart = new int[bounds.height() + 1];
            char[] ends = new char[2 * used / STRIDE];
            for (int run = 0, end = 0; run < used; run += STRIDE) {
                ends[end++] = (char) (runs[run + FIRST] - minX);
                ends[end++] = (char) (runs[run + LAST] - minX);
                rowStart[(int) (runs[run + Y] - bounds.minY()) + 1] += 2;
            }
            for (int row = 1; row < rowStart.length; row++) {
                rowStart[row] += rowStart[row - 1];
            }
            return new Shape(bounds, rowStart, ends);
        }
    }
}
