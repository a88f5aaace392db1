package dev.skerry.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Raster;
import dev.skerry.game.edit.Encoding;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Writes a raster as a region's JSON. A region holds up to four million numbers, all small, so each is copied from a
 * table of ready-made text in one eight-byte store.
 */
final class RegionJson {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int LENGTH_SHIFT = Long.SIZE - Byte.SIZE;
    private static final int LARGEST = 4096;
    private static final int BUFFER_BYTES = 8192;

    /** For each number from -1 up: its digits and a comma from the low byte on, and their count in the top byte. */
    private static final long[] TEXT = IntStream.rangeClosed(Ground.UNKNOWN, LARGEST)
            .mapToLong(RegionJson::text)
            .toArray();

    private final OutputStream out;
    private final byte[] buffer;

    private RegionJson(OutputStream out, int width) {
        this.out = out;
        this.buffer = new byte[BUFFER_BYTES + (width + 2) * Long.BYTES];
    }

    static void write(Raster raster, Layer layer, Encoding encoding, OutputStream out) throws IOException {
        Bounds area = raster.bounds();
        String head = "{\"x\":" + area.minX() + ",\"y\":" + area.minY() + ",\"width\":" + area.width() + ",\"height\":"
                + area.height() + ",\"layer\":\"" + layer + "\",\"encoding\":\"" + encoding + "\",\"rows\":[";
        out.write(head.toLowerCase(Locale.ROOT).getBytes(UTF_8));
        new RegionJson(out, area.width()).rows(raster, encoding);
    }

    private void rows(Raster raster, Encoding encoding) throws IOException {
        int at = 0;
        for (int y = 0; y < raster.bounds().height(); y++) {
            if (at > BUFFER_BYTES) {
                out.write(buffer, 0, at);
                at = 0;
            }
            buffer[at++] = '[';
            at = encoding == Encoding.RLE ? runs(raster.row(y), at) : values(raster.row(y), at);
            buffer[at - 1] = ']';
            buffer[at++] = ',';
        }
        buffer[at - 1] = ']';
        buffer[at++] = '}';
        out.write(buffer, 0, at);
    }

    private int values(short[] row, int start) {
        int at = start;
        for (short value : row) {
            at = number(value, at);
        }
        return at;
    }

    private int runs(short[] row, int start) {
        int at = start;
        for (int x = 0; x < row.length; ) {
            int end = Math.min(row.length, x + LARGEST);
            int change = Arrays.mismatch(row, x, end - 1, row, x + 1, end);
            int count = change < 0 ? end - x : change + 1;
            at = number(count, number(row[x], at));
            x += count;
        }
        return at;
    }

    private int number(int value, int at) {
        long text = TEXT[value - Ground.UNKNOWN];
        EIGHT_BYTES.set(buffer, at, text);
        return at + (int) (text >>> LENGTH_SHIFT);
    }

    private static long text(int number) {
        byte[] digits = (number + ",").getBytes(UTF_8);
        return (long) EIGHT_BYTES.get(Arrays.copyOf(digits, Long.BYTES), 0) | (long) digits.length << LENGTH_SHIFT;
    }
}
