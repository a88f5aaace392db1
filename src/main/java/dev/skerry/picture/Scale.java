package dev.skerry.picture;

import dev.skerry.platform.error.ApiException;

/**
 * How large tiles are drawn. At least one of the two numbers is 1.
 *
 * @param pixels pixels a tile, when magnified
 * @param step tiles a pixel, when reduced
 */
record Scale(int pixels, int step) {
    static final int MAX_ZOOM = 8;

    private static final int MAX_PIXELS = 32;
    private static final int MAX_STEP = 8;

    /** The zoom at which a tile is one pixel. */
    private static final int NATIVE_ZOOM = 3;

    static Scale ofZoom(int zoom) {
        return new Scale(1 << Math.max(0, zoom - NATIVE_ZOOM), 1 << Math.max(0, NATIVE_ZOOM - zoom));
    }

    static Scale of(double pixelsPerTile) {
        if (pixelsPerTile >= 1 && pixelsPerTile <= MAX_PIXELS && pixelsPerTile == Math.rint(pixelsPerTile)) {
            return new Scale((int) pixelsPerTile, 1);
        }
        for (int step = 2; step <= MAX_STEP; step *= 2) {
            if (pixelsPerTile * step == 1) {
                return new Scale(1, step);
            }
        }
        throw ApiException.invalid("scale", "scale must be 0.125, 0.25, 0.5 or a whole number from 1 to 32.");
    }

    /** How many samples cover a length in tiles: one for each tile, or for each pixel when reduced. */
    int samples(int tiles) {
        return (tiles + step - 1) / step;
    }

    /** Whether tiles are large enough to be drawn with the tileset. */
    boolean fitsArt() {
        return pixels >= Tileset.TILE_SIZE;
    }
}
