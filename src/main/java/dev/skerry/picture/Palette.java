package dev.skerry.picture;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.function.IntUnaryOperator;

/**
 * Up to 256 colours, each 0xRRGGBB. Maps are palette pictures because those compress several times faster and smaller
 * than full colour. Every palette starts with the same few colours, for fog, marks and lettering.
 */
final class Palette {
    static final int FOG = 0;
    static final int INK = 1;
    static final int PAPER = 2;
    static final int TOWN = 3;

    private static final int[] SHARED = {0x141B26, 0x2B2320, 0xFBF6E9, 0xC8402F};
    private static final int MAX_COLORS = 256;

    /** Shadows lean to the blue of the sky, and lit slopes to the yellow of the sun. */
    private static final int SHADOW = 0x1C2440;

    private static final int SUNLIGHT = 0xFFF8D8;

    private final int[] colors = new int[MAX_COLORS];
    private int count;

    Palette() {
        add(SHARED.length, i -> SHARED[i]);
    }

    /** Adds a colour and returns its index. */
    int add(int color) {
        colors[count] = color;
        return count++;
    }

    /** Adds a series of colours and returns the index of the first. */
    int add(int length, IntUnaryOperator colorAt) {
        int first = count;
        for (int i = 0; i < length; i++) {
            add(colorAt.applyAsInt(i));
        }
        return first;
    }

    /** Adds a series that passes evenly through the given colours, and returns the index of the first. */
    int addRamp(int length, int... stops) {
        return add(length, i -> {
            double place = (double) i * (stops.length - 1) / (length - 1);
            int stop = Math.min((int) place, stops.length - 2);
            return mix(stops[stop], stops[stop + 1], place - stop);
        });
    }

    /** A colour in sunlight, for {@code light} above 0, or in shadow, below. At 1 and -1 nothing is left of it. */
    static int lit(int color, double light) {
        return light < 0 ? mix(color, SHADOW, -light) : mix(color, mix(doubled(color), SUNLIGHT, 0.5), light);
    }

    IndexColorModel colorModel() {
        return new IndexColorModel(Byte.SIZE, count, colors, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    /** Twice as bright. Lighting leans on this as well as on white, which alone would wash dark colours out. */
    private static int doubled(int color) {
        return Math.min(0xFF0000, 2 * (color & 0xFF0000))
                | Math.min(0xFF00, 2 * (color & 0xFF00))
                | Math.min(0xFF, 2 * (color & 0xFF));
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 3 * Byte.SIZE; shift += Byte.SIZE) {
            int a = from >> shift & 0xFF;
            int b = to >> shift & 0xFF;
            mixed |= (int) Math.round(a + (b - a) * share) << shift;
        }
        return mixed;
    }
}
