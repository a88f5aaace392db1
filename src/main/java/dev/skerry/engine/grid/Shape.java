package dev.skerry.engine.grid;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A set of tiles as run-length rows: for each y, the runs of x that it holds. At most 65,536 tiles on a side.
 *
 * <p>The rows are kept in bands of four. A band is read like text, left to right and row after row, as the lengths of
 * alternate gaps and runs, seven bits a byte. A continent takes about 4 kB, and a look-up reads a few dozen bytes.
 */
public final class Shape {
    public static final Shape EMPTY = new Shape(null, 0, new int[1], new byte[0]);

    private static final int MAX_SIDE = 1 << 16;
    private static final int BAND = 4;

    /** A length's bytes come high digits first, and all but the last have the top bit set, and so are negative. */
    private static final int DIGIT_BITS = 7;

    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final @Nullable Bounds bounds;
    private final int area;

    /** Band b is {@code lengths[bandStart[b] .. bandStart[b + 1])}. */
    private final int[] bandStart;

    private final byte[] lengths;

    private Shape(@Nullable Bounds bounds, int area, int[] bandStart, byte[] lengths) {
        this.bounds = bounds;
        this.area = area;
        this.bandStart = bandStart;
        this.lengths = lengths;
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
        return area;
    }

    public int runCount() {
        int ends = 0;
        for (byte digit : lengths) {
            ends += digit >= 0 ? 1 : 0;
        }
        return ends / 2;
    }

    public boolean contains(Point tile) {
        return contains(tile.x(), tile.y());
    }

    public boolean contains(long x, long y) {
        if (bounds == null || !bounds.contains(x, y)) {
            return false;
        }
        int row = (int) (y - bounds.minY());
        int ahead = row % BAND * bounds.width() + (int) (x - bounds.minX());
        boolean inRun = false;
        int length = 0;
        for (int i = bandStart[row / BAND], end = bandStart[row / BAND + 1]; i < end; i++) {
            length = length << DIGIT_BITS | (lengths[i] & DIGIT_MASK);
            if (lengths[i] >= 0) {
                if (ahead < length) {
                    return inRun;
                }
                ahead -= length;
                length = 0;
                inRun = !inRun;
            }
        }
        return false;
    }

    /** Visits the runs from top to bottom and left to right. No two of them touch within a row. */
    public void forEachRun(RunConsumer consumer) {
        if (bounds == null) {
            return;
        }
        int width = bounds.width();
        for (int band = 0; band < bandStart.length - 1; band++) {
            long top = bounds.minY() + (long) band * BAND;
            boolean inRun = false;
            int place = 0;
            int length = 0;
            for (int i = bandStart[band]; i < bandStart[band + 1]; i++) {
                length = length << DIGIT_BITS | (lengths[i] & DIGIT_MASK);
                if (lengths[i] >= 0) {
                    if (inRun) {
                        long firstX = bounds.minX() + place % width;
                        consumer.accept(top + place / width, firstX, firstX + length - 1);
                    }
                    place += length;
                    length = 0;
                    inRun = !inRun;
                }
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape
                && Objects.equals(bounds, shape.bounds)
                && Arrays.equals(bandStart, shape.bandStart)
                && Arrays.equals(lengths, shape.lengths);
    }

    @Override
    public int hashCode() {
        return Objects.hash(bounds, Arrays.hashCode(bandStart), Arrays.hashCode(lengths));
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

        /** Enough for the length of a whole band of the widest shape. */
        private static final int MAX_DIGITS = 3;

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
            if (Long.compareUnsigned((maxX - minX) | (bounds.maxY() - bounds.minY()), MAX_SIDE) >= 0) {
                throw new IllegalArgumentException("Too large for a shape: " + bounds);
            }
            int[] bandStart = new int[(bounds.height() + BAND - 1) / BAND + 1];
            byte[] lengths = new byte[2 * MAX_DIGITS * (used / STRIDE)];
            int area = 0;
            int written = 0;
            int run = 0;
            for (int band = 0; band < bandStart.length - 1; band++) {
                long top = bounds.minY() + (long) band * BAND;
                for (int place = 0; run < used && runs[run + Y] < top + BAND; run += STRIDE) {
                    int start = (int) ((runs[run + Y] - top) * bounds.width() + runs[run + FIRST] - minX);
                    int length = (int) (runs[run + LAST] - runs[run + FIRST] + 1);
                    written = write(length, lengths, write(start - place, lengths, written));
                    place = start + length;
                    area += length;
                }
                bandStart[band + 1] = written;
            }
            return new Shape(bounds, area, bandStart, Arrays.copyOf(lengths, written));
        }

        /** Writes a length at {@code at}, and returns where the next goes. */
        private static int write(int length, byte[] bytes, int at) {
            for (int shift = (MAX_DIGITS - 1) * DIGIT_BITS; shift > 0; shift -= DIGIT_BITS) {
                if (length >> shift != 0) {
                    bytes[at++] = (byte) (length >> shift | ~DIGIT_MASK);
                }
            }
            bytes[at] = (byte) (length & DIGIT_MASK);
            return at + 1;
        }
    }
}
