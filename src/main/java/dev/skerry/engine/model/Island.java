package dev.skerry.engine.model;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import java.util.List;

/**
 * A 4-connected body of tiles that are neither sea nor lake.
 *
 * @param color as 0xRRGGBB
 * @param landArea how many of its tiles stand above the shallows
 * @param lowPoint its tile of least elevation, the first in reading order if several tie
 */
public record Island(FeatureId id, String name, int color, Shape shape, int landArea, Point lowPoint) {

    /** The colours that islands are given, ordered so that each stands out from the next. */
    public static final List<Integer> COLORS = List.of(
            0xE9A860, 0x8CC084, 0xE58A8A, 0xB69BD6, 0xEAD56F, 0x6FC2B5, 0xD98CB8, 0xB5C965, 0xD9825B, 0x9DB2E6,
            0xC9A77C, 0x62AD7C, 0xF2B8A2);

    /** The colour of a sector's island of this index. Neighbouring sectors start at different colours. */
    public static int colorFor(SectorPos sector, int index) {
        return COLORS.get(Math.floorMod(3L * sector.x() + 7L * sector.y() + index, COLORS.size()));
    }

    public Bounds bounds() {
        return shape.bounds();
    }

    /** All its tiles, shallows included. */
    public int area() {
        return shape.area();
    }
}
