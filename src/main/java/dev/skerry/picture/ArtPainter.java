package dev.skerry.picture;

import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Draws each tile with its art from the {@link Tileset}. */
final class ArtPainter {
    /** The art comes in five shades, of which the middle one is unchanged. */
    private static final int SHADES = 5;

    private static final int UNSHADED = SHADES / 2;
    private static final double LIGHT_PER_SHADE = 0.07;

    /** The sea is one shade darker for each this many thousandths of depth. */
    private static final int DEPTH_PER_SHADE = 30;

    private static final int[] COLORS = Terrain.ALL.stream()
            .flatMapToInt(terrain -> Arrays.stream(Tileset.pixels(terrain)))
            .distinct()
            .sorted()
            .toArray();

    private static final Palette PALETTE = new Palette();
    private static final int FIRST = PALETTE.add(
            SHADES * COLORS.length, i -> Palette.lit(COLORS[i / SHADES], (i % SHADES - UNSHADED) * LIGHT_PER_SHADE));

    /** By terrain code, each pixel's darkest shade in the palette. */
    private static final List<int[]> ART = Terrain.ALL.stream()
            .map(terrain -> Arrays.stream(Tileset.pixels(terrain))
                    .map(color -> FIRST + SHADES * Arrays.binarySearch(COLORS, color))
                    .toArray())
            .toList();

    private ArtPainter() {}

    static Canvas plain(Samples samples) {
        return paint(samples, index -> UNSHADED);
    }

    static Canvas shaded(Samples samples) {
        Hillshade hillshade = new Hillshade(samples);
        int seaLevel = samples.settings.seaLevel();
        return paint(samples, index -> {
            int shade = samples.is(index, Terrain.SEA)
                    ? SHADES - 1 - (seaLevel - samples.elevation[index]) / DEPTH_PER_SHADE
                    : UNSHADED + Math.round(hillshade.light(index) * SHADES);
            return Math.max(0, Math.min(SHADES - 1, shade));
        });
    }

    private static Canvas paint(Samples samples, IntUnaryOperator shadeOf) {
        Canvas canvas = new Canvas(samples, PALETTE);
        int side = samples.scale.pixels();
        int[] artPixel = new int[side];
        Arrays.setAll(artPixel, pixel -> pixel * Tileset.TILE_SIZE / side);
        for (int tileY = 0; tileY < samples.height; tileY++) {
            for (int tileX = 0; tileX < samples.width; tileX++) {
                int index = samples.index(tileX, tileY);
                if (samples.isHidden(index)) {
                    canvas.fillRect(tileX * side, tileY * side, side, side, Palette.FOG);
                    continue;
                }
                int[] art = ART.get(samples.terrain[index]);
                int shade = shadeOf.applyAsInt(index);
                for (int y = 0; y < side; y++) {
                    int rowStart = (tileY * side + y) * canvas.width + tileX * side;
                    for (int x = 0; x < side; x++) {
                        canvas.pixels[rowStart + x] =
                                (byte) (art[artPixel[y] * Tileset.TILE_SIZE + artPixel[x]] + shade);
                    }
                }
            }
        }
        return canvas;
    }
}
