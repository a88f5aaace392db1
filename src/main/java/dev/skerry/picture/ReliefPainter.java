package dev.skerry.picture;

import dev.skerry.engine.grid.Terrain;

/** The relief style: ground shaded by its slope, sea by its depth, an inked shore, rivers, roads and markers. */
final class ReliefPainter {
    /** How far the light on a forest varies from tile to tile, like treetops. */
    private static final float CANOPY = 0.24f;

    private final Samples samples;
    private final Hillshade hillshade;
    private final int seaLevel;

    private ReliefPainter(Samples samples) {
        this.samples = samples;
        hillshade = new Hillshade(samples);
        seaLevel = samples.settings.seaLevel();
    }

    static Canvas paint(Samples samples) {
        ReliefPainter painter = new ReliefPainter(samples);
        Canvas canvas = new Canvas(samples, ReliefColors.PALETTE);
        if (samples.scale.pixels() == 1) {
            canvas.fillSquares(painter::pixel);
        } else {
            new Magnifier(samples, canvas, painter).paint();
            new Strokes(samples, canvas).draw();
        }
        Markers.draw(samples, canvas);
        return canvas;
    }

    /** The light on a sample's ground. */
    float light(int index, int cover) {
        float light = hillshade.light(index);
        return ReliefColors.isForest(cover) ? light + CANOPY * speckle(index) : light;
    }

    float depth(int index) {
        return (float) (seaLevel - samples.elevation[index]);
    }

    private int pixel(int index) {
        int code = samples.terrain[index];
        if (code == Terrain.SEA.code()) {
            return isBelowShore(index) ? ReliefColors.SHORELINE : ReliefColors.sea(depth(index));
        }
        if (Samples.isFeature(code)) {
            return Strokes.colorOf(Terrain.of(code));
        }
        int cover = ReliefColors.cover(samples, index);
        return ReliefColors.isGround(cover) ? ReliefColors.ground(cover, light(index, cover)) : cover;
    }

    /** At one pixel a tile, a full outline would choke the bays, so only the shaded side of a coast gets one. */
    private boolean isBelowShore(int index) {
        return samples.terrain[index - 1] > Terrain.SEA.code()
                || samples.terrain[index - samples.stride] > Terrain.SEA.code();
    }

    /** From -1 to 1. It is hashed from the tile's own data, so that it is the same in every picture. */
    private float speckle(int index) {
        return (float) ((samples.elevation[index] * 1024 + samples.moisture[index]) * 0x9E3779B1) / Integer.MAX_VALUE;
    }
}
