package dev.skerry.picture;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;
import java.util.List;

/** Draws each tile with its art from the {@link Tileset}. */
final class ArtPainter {
    /** The art comes in five shades, of which the middle one is unchanged. */
    private static final int SHADES = 5;

    private static final int UNSHADED = SHADES / 2;
    private static final double LIGHT_PER_SHADE = 0.07;

    /** The sea is one shade darker for each this many thousandths of depth. */
    private static final int DEPTH_PER_SHADE = 30;

    /** How far along a tile's sides a paved corner reaches. */
    private static final float CORNER_REACH = 0.9f;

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

    private final Samples samples;
    private final Canvas canvas;
    private final int side;

    /** For each pixel across a tile, the pixel of the art that it shows. */
    private final int[] artPixel;

    private ArtPainter(Samples samples) {
        this.samples = samples;
        canvas = new Canvas(samples, PALETTE);
        side = samples.scale.pixels();
        artPixel = new int[side];
        Arrays.setAll(artPixel, pixel -> pixel * Tileset.TILE_SIZE / side);
    }

    /** Each tile just as the tileset has it. */
    static Canvas plain(Samples samples) {
        ArtPainter painter = new ArtPainter(samples);
        return painter.paint((x, y, index) -> painter.paintTile(x, y, samples.terrain[index], UNSHADED));
    }

    /** With light and depth, and with roads that hold together where they step diagonally. */
    static Canvas shaded(Samples samples) {
        ArtPainter painter = new ArtPainter(samples);
        Hillshade hillshade = new Hillshade(samples);
        int seaLevel = samples.settings.seaLevel();
        return painter.paint((x, y, index) -> {
            int light = samples.is(index, Terrain.SEA)
                    ? SHADES - 1 - (seaLevel - samples.elevation[index]) / DEPTH_PER_SHADE
                    : UNSHADED + Math.round(hillshade.light(index) * SHADES);
            int shade = Math.max(0, Math.min(SHADES - 1, light));
            painter.paintTile(x, y, samples.terrain[index], shade);
            painter.paveCorners(x, y, shade);
        });
    }

    private interface Brush {
        void paint(int tileX, int tileY, int index);
    }

    private Canvas paint(Brush brush) {
        for (int y = 0; y < samples.height; y++) {
            for (int x = 0; x < samples.width; x++) {
                if (samples.isHidden(samples.index(x, y))) {
                    canvas.fillRect(x * side, y * side, side, side, Palette.FOG);
                } else {
                    brush.paint(x, y, samples.index(x, y));
                }
            }
        }
        return canvas;
    }

    private void paintTile(int tileX, int tileY, int code, int shade) {
        for (int y = 0; y < side; y++) {
            paintRow(tileX, tileY, ART.get(code), shade, y, 0, side);
        }
    }

    /** Paves a triangle in each corner of open ground that lies between two tiles of a road. */
    private void paveCorners(int tileX, int tileY, int shade) {
        Terrain kind = Terrain.of(samples.terrain[samples.index(tileX, tileY)]);
        if (!kind.isWalkable() || kind.isPaved()) {
            return;
        }
        int[] road = ART.get(Terrain.ROAD.code());
        for (Direction corner : Direction.ALL) {
            if (corner.isDiagonal() && isPaved(tileX + corner.dx(), tileY) && isPaved(tileX, tileY + corner.dy())) {
                int reach = Math.round(side * CORNER_REACH);
                for (int inward = 0; inward < reach; inward++) {
                    int width = reach - inward;
                    int left = corner.dx() < 0 ? 0 : side - width;
                    paintRow(
                            tileX,
                            tileY,
                            road,
                            shade,
                            corner.dy() < 0 ? inward : side - 1 - inward,
                            left,
                            left + width);
                }
            }
        }
    }

    private boolean isPaved(int tileX, int tileY) {
        int index = samples.index(tileX, tileY);
        return !samples.isHidden(index) && Terrain.of(samples.terrain[index]).isPaved();
    }

    private void paintRow(int tileX, int tileY, int[] art, int shade, int y, int fromX, int endX) {
        int rowStart = (tileY * side + y) * canvas.width + tileX * side;
        for (int x = fromX; x < endX; x++) {
            canvas.pixels[rowStart + x] = (byte) (art[artPixel[y] * Tileset.TILE_SIZE + artPixel[x]] + shade);
        }
    }
}
