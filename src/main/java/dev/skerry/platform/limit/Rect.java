package dev.skerry.platform.limit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.platform.error.ApiException;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;

/** A rectangle as a query gives it: all four parameters, or none for the call's default. */
@ParameterObject
public record Rect(
        @Parameter(description = "The west edge. Give all of x, y, width and height, or none.", example = "224")
        @Nullable
        Long x,

        @Parameter(description = "The north edge.", example = "224") @Nullable
        Long y,

        @Parameter(description = "In tiles, up to 2,048.", example = "64") @Nullable
        Integer width,

        @Parameter(description = "In tiles, up to 2,048.", example = "64") @Nullable
        Integer height) {

    /** The checked rectangle, or the home sector if none was given. */
    public Bounds resolve(TerrainView view, Limits limits) {
        return resolve(view, limits, () -> SectorPos.HOME.bounds(view.sectorSize()));
    }

    /** The rectangle, checked to be inside the world and within the limits, or the fallback if none was given. */
    public Bounds resolve(TerrainView view, Limits limits, Supplier<Bounds> fallback) {
        if (x == null && y == null && width == null && height == null) {
            return fallback.get();
        }
        Point corner = Limits.requireInside(view, given("x", x), given("y", y));
        Bounds area =
                Bounds.ofSize(corner.x(), corner.y(), side("width", width, limits), side("height", height, limits));
        Limits.requireInside(view, "width", new Point(area.maxX(), area.minY()));
        Limits.requireInside(view, "height", new Point(area.minX(), area.maxY()));
        limits.requireTouchable(view, null, area);
        return area;
    }

    private static int side(String field, @Nullable Integer length, Limits limits) {
        int side = given(field, length);
        Limits.requireWithin(field, side, 1, limits.rectSide());
        return side;
    }

    private static <T> T given(String field, @Nullable T value) {
        if (value == null) {
            throw new ApiException(
                            HttpStatus.BAD_REQUEST,
                            "missing_input",
                            field + " is missing. Give all of x, y, width and height, or none.")
                    .at(field);
        }
        return value;
    }
}
