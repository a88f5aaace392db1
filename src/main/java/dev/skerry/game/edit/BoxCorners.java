package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;

/** A box as clients write it. */
@Schema(name = "Box")
public record BoxCorners(
        @Schema(description = "The lowest x, y and z.", example = "[300, 300, 0]")
        List<Long> min,

        @Schema(description = "The highest x, y and z, inclusive. z is at most 63.", example = "[304, 300, 40]")
        List<Long> max) {

    private static final int AXES = 3;

    public static BoxCorners of(Box box) {
        Bounds tiles = box.footprint();
        return new BoxCorners(
                List.of(tiles.minX(), tiles.minY(), (long) box.minZ()),
                List.of(tiles.maxX(), tiles.maxY(), (long) box.maxZ()));
    }

    Box toBox(String field, TerrainView world) {
        Point low = tile(field + ".min", min, world);
        Point high = tile(field + ".max", max, world);
        if (IntStream.range(0, AXES).anyMatch(axis -> min.get(axis) > max.get(axis))) {
            throw ApiException.invalid(
                    field, field + " has a min of " + min + " that lies beyond its max of " + max + ".");
        }
        return new Box(
                Bounds.spanning(low, high), min.get(2).intValue(), max.get(2).intValue());
    }

    private static Point tile(String field, List<Long> corner, TerrainView world) {
        if (corner.size() != AXES) {
            throw ApiException.invalid(field, field + " must be [x, y, z].");
        }
        Limits.requireWithin(field + "[2]", corner.get(2), 0, Box.LEVELS - 1);
        return Limits.requireInside(world, field, new Point(corner.get(0), corner.get(1)));
    }
}
