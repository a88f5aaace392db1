package dev.skerry.engine.grid;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Packs a shape's run-length rows into bytes. Databases keep these, so the format is fixed.
 *
 * <p>It is a list of numbers: the top row's y and the count of rows, then for each row its count of runs and the first
 * and last x of each. A coast moves little from one row to the next, so a count is written as its change from the row
 * above, and an x as its change from the x in the same place of the row above. Where that row has none, the change is
 * from the x written before, or from 0. Each number is zigzag coded and written in half bytes, high half first: three
 * bits each, low bits first, and a fourth bit that says more follow.
 */
public final class ShapeCodec {
    private static final int DIGIT_BITS = 3;
    private static final int MORE = 1 << DIGIT_BITS;
    private static final int NIBBLE_BITS = 4;
    private static final int NIBBLE_MASK = (1 << NIBBLE_BITS) - 1;

    private ShapeCodec() {}

    public static byte[] pack(Shape shape) {
        List<List<Long>> rows = new ArrayList<>();
        long top = shape.isEmpty() ? 0 : shape.bounds().minY();
        shape.forEachRun((y, firstX, lastX) -> {
            while (rows.size() <= y - top) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).addAll(List.of(firstX, lastX));
        });
        Writer out = new Writer();
        out.write(top);
        out.write(rows.size());
        List<Long> above = List.of();
        long before = 0;
        for (List<Long> row : rows) {
            out.write((row.size() - above.size()) / 2);
            for (int i = 0; i < row.size(); i++) {
                out.write(row.get(i) - (i < above.size() ? above.get(i) : before));
                before = row.get(i);
            }
            above = row;
        }
        return out.finish();
    }

    /**
     * Reads a packed shape. Every row and run takes up input, so damaged bytes cannot ask for much memory.
     *
     * @throws IllegalArgumentException if the bytes are not a shape
     */
    public static Shape unpack(byte[] bytes) {
        Reader in = new Reader(bytes);
        Shape.Builder shape = new Shape.Builder();
        long y = in.read();
        long[] above = {};
        long before = 0;
        for (int rowsLeft = in.checkCount(in.read()); rowsLeft > 0; rowsLeft--, y++) {
            long[] row = new long[2 * in.checkCount(above.length / 2 + in.read())];
            for (int i = 0; i < row.length; i++) {
                row[i] = in.read() + (i < above.length ? above[i] : before);
                before = row[i];
            }
            for (int i = 0; i < row.length; i += 2) {
                shape.add(y, row[i], row[i + 1]);
            }
            above = row;
        }
        if (in.nibblesLeft() > 1) {
            throw new IllegalArgumentException("A packed shape has bytes after its end");
        }
        return shape.build();
    }

    private static final class Writer {
        private static final int NO_HALF = -1;

        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private int highHalf = NO_HALF;

        void write(long number) {
            long zigzag = (number << 1) ^ (number >> (Long.SIZE - 1));
            for (; zigzag >>> DIGIT_BITS != 0; zigzag >>>= DIGIT_BITS) {
                writeNibble((int) (zigzag & (MORE - 1)) | MORE);
            }
            writeNibble((int) zigzag);
        }

        byte[] finish() {
            if (highHalf != NO_HALF) {
                writeNibble(0);
            }
            return bytes.toByteArray();
        }

        private void writeNibble(int nibble) {
            if (highHalf == NO_HALF) {
                highHalf = nibble;
            } else {
                bytes.write(highHalf << NIBBLE_BITS | nibble);
                highHalf = NO_HALF;
            }
        }
    }

    private static final class Reader {
        /** Coordinates take 43 bits. Refusing longer numbers keeps sums of them from overflowing. */
        private static final int MAX_BITS = 48;

        private final byte[] bytes;
        private int position;

        Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        int nibblesLeft() {
            return 2 * bytes.length - position;
        }

        int checkCount(long count) {
            if (count < 0 || count > nibblesLeft()) {
                throw new IllegalArgumentException("A packed shape has an impossible count: " + count);
            }
            return (int) count;
        }

        long read() {
            long zigzag = 0;
            for (int shift = 0; shift < MAX_BITS && nibblesLeft() > 0; shift += DIGIT_BITS) {
                int nibble = (bytes[position / 2] >> (position % 2 == 0 ? NIBBLE_BITS : 0)) & NIBBLE_MASK;
                position++;
                zigzag |= (long) (nibble & (MORE - 1)) << shift;
                if (nibble < MORE) {
                    return (zigzag >>> 1) ^ -(zigzag & 1);
                }
            }
            throw new IllegalArgumentException("A packed shape is cut off or holds too long a number");
        }
    }
}
