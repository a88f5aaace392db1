package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.TerrainView;

/**
 * Where a viewer stands, and how high and far they see.
 *
 * @param z the level of the cell that the flood starts in
 * @param eyeHeight how many levels above {@code z} the flood may rise
 * @param radius how many tiles it may spread along each axis
 */
public record Gaze(Point tile, int z, int eyeHeight, int radius) {
    public static final int MAX_Z = Box.LEVELS - 1;
    public static final int DEFAULT_EYE_HEIGHT = 3;
    public static final int MAX_EYE_HEIGHT = MAX_Z;
    public static final int DEFAULT_RADIUS = 24;
    public static final int MAX_RADIUS = 128;

    public Gaze {
        requireUpTo("z", z, MAX_Z);
        requireUpTo("eyeHeight", eyeHeight, MAX_EYE_HEIGHT);
        requireUpTo("radius", radius, MAX_RADIUS);
    }

    /** The gaze of someone who stands on the ground, or floats on the water. */
    public static Gaze standing(TerrainView view, Point tile, int eyeHeight, int radius) {
        return new Gaze(tile, view.groundAt(tile).value(Layer.HEIGHT, tile), eyeHeight, radius);
    }

    /** The highest level that the flood may reach. */
    public int eyeLine() {
        return Math.min(z + eyeHeight, MAX_Z);
    }

    /** The square of tiles that the flood may reach, cut off at the world's edge. */
    public Bounds tiles(Bounds world) {
        return Bounds.around(tile, radius).intersection(world);
    }

    private static void requireUpTo(String name, int value, int max) {
        if (value < 0 || value > max) {
            throw new IllegalArgumentException(name + " must be from 0 to " + max + ", not " + value);
        }
    }
}
