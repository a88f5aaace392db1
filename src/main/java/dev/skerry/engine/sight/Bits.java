package dev.skerry.engine.sight;

/** Masks within a {@code long}. */
final class Bits {
    static final int LAST = Long.SIZE - 1;

    private Bits() {}

    /** The bits from {@code first} to {@code last}, both within 0 to 63. */
    static long range(int first, int last) {
        return (-1L << first) & (-1L >>> (LAST - last));
    }

    /** How many bits in a row are set, from bit {@code first} upwards. */
    static int runLength(long bits, int first) {
        return Long.numberOfTrailingZeros(~(bits >>> first));
    }
}
