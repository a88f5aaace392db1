package dev.skerry.world;

import dev.skerry.engine.grid.Terrain;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Packs a sector's terrain codes as runs, in reading order. Each run is one number, (length - 1) * 16 + code, written
 * seven bits to a byte, low bits first, with the top bit set where more follow. Databases keep these, so it is fixed.
 */
final class TerrainRuns {
    private static final int CODE_BITS = 4;
    private static final int CODE_MASK = (1 << CODE_BITS) - 1;
    private static final int DIGIT_BITS = 7;
    private static final int MORE = 1 << DIGIT_BITS;

    private TerrainRuns() {}

    static byte[] pack(byte[] terrain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int end = terrain.length;
        for (int at = 0; at < end; ) {
            int change = Arrays.mismatch(terrain, at, end - 1, terrain, at + 1, end);
            int length = change < 0 ? end - at : change + 1;
            int run = (length - 1) << CODE_BITS | terrain[at];
            for (; run >= MORE; run >>>= DIGIT_BITS) {
                packed.write(run | MORE);
            }
            packed.write(run);
            at += length;
        }
        return packed.toByteArray();
    }

    /** @throws IllegalArgumentException if the bytes are not the runs of so many tiles */
    static byte[] unpack(byte[] packed, int tiles) {
        byte[] terrain = new byte[tiles];
        int at = 0;
        int run = 0;
        int shift = 0;
        for (byte digit : packed) {
            run |= (digit & (MORE - 1)) << shift;
            shift += DIGIT_BITS;
            if ((digit & MORE) == 0) {
                int length = (run >>> CODE_BITS) + 1;
                if (length > tiles - at || (run & CODE_MASK) >= Terrain.ALL.size()) {
                    throw new IllegalArgumentException("A terrain run is too long or has no such code");
                }
                Arrays.fill(terrain, at, at + length, (byte) (run & CODE_MASK));
                at += length;
                run = 0;
                shift = 0;
            }
        }
        if (at != tiles || shift != 0) {
            throw new IllegalArgumentException("The terrain runs are cut off");
        }
        return terrain;
    }
}
