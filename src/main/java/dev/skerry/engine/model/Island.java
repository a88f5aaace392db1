package dev.skerry.engine.model;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;

/**
 * A 4-connected body of tiles that are neither sea nor lake.
 *
 * @param color as 0xRRGGBB
 * @param landArea how many of its tiles stand above the shallows
 * @param lowPoint its tile of least elevation, the first in reading order if several tie
 */
public record Island(FeatureId id, String name, int color, Shape shape, int landArea, Point lowPoint) {

    public Bounds bounds() {
        return shape.bounds();
    }

    /** All its tiles, shallows included. */
    public int area() {
        return shape.area();
    }
}
