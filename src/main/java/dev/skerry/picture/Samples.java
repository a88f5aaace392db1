package dev.skerry.picture;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Settings;

/**
 * The tiles that a picture is drawn from, in flat arrays, with a margin so that a painter can look at any sample's
 * neighbours. Samples under fog are {@link Ground#UNKNOWN} and hold nothing else.
 */
final class Samples {
    static final int MARGIN = 3;

    /** Terrain, island, elevation and moisture. */
    static final int BYTES_EACH = 2 * Byte.BYTES + 2 * Short.BYTES;

    final Settings settings;
    final Bounds area;
    final Scale scale;
    final int width;
    final int height;

    /** How far apart two rows are in the arrays. */
    final int stride;

    final byte[] terrain;
    final short[] elevation;
    final short[] moisture;

    /** For the islands style, 1 more than the place of the sample's colour among the island colours; else 0. */
    final byte[] island;

    Samples(Settings settings, Bounds area, Scale scale) {
        this.settings = settings;
        this.area = area;
        this.scale = scale;
        width = scale.samples(area.width());
        height = scale.samples(area.height());
        stride = width + 2 * MARGIN;
        int count = stride * (height + 2 * MARGIN);
        terrain = new byte[count];
        island = new byte[count];
        elevation = new short[count];
        moisture = new short[count];
    }

    /** The place in the arrays of a sample counted from the picture's corner, so from {@code -MARGIN}. */
    int index(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }

    boolean is(int index, Terrain kind) {
        return terrain[index] == kind.code();
    }

    boolean isHidden(int index) {
        return terrain[index] == Ground.UNKNOWN;
    }

    /** Rivers and what people built: one tile wide, so a reduced picture must look for them or lose them. */
    static boolean isFeature(int code) {
        return code >= Terrain.RIVER.code() && code != Terrain.LAKE.code();
    }
}
