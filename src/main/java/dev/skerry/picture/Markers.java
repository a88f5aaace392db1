package dev.skerry.picture;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.picture.Canvas.At;

/** Marks docks and towns, which as single tiles would be lost on a map. */
final class Markers {
    private static final float DOCK_SIZE = 0.62f;

    private Markers() {}

    /** The radius of a town's marker in pixels. It stays within the samples' margin, so map tiles join up. */
    static float townRadius(Scale scale) {
        return scale.step() > 1 ? 2.3f : 2.6f + 0.7f * scale.pixels();
    }

    static void draw(Samples samples, Canvas canvas) {
        float radius = townRadius(samples.scale);
        if (samples.scale.step() == 1) {
            mark(samples, canvas, Terrain.DOCK, DOCK_SIZE * radius, Palette.PAPER);
        }
        mark(samples, canvas, Terrain.TOWN, radius, Palette.TOWN);
    }

    private static void mark(Samples samples, Canvas canvas, Terrain kind, float radius, int color) {
        byte code = kind.code();
        for (int index = 0; index < samples.terrain.length; index++) {
            if (samples.terrain[index] == code) {
                At centre = canvas.at(
                        index % samples.stride - Samples.MARGIN, index / samples.stride - Samples.MARGIN, 0, 0);
                canvas.disc(centre, radius, Palette.INK);
                canvas.disc(centre, radius - Math.max(1, radius / 4), color);
            }
        }
    }
}
