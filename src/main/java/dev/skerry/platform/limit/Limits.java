package dev.skerry.platform.limit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.platform.error.ApiException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;

/**
 * The settings under {@code skerry.limits}. A feature with many limits of its own keeps them in a record below that.
 *
 * @param rectSide the longest side of a requested rectangle, in tiles
 * @param touchedTiles how many tiles the sectors that one request touches may hold in all
 * @param picturePixels the most pixels in one picture
 * @param lookupPoints the most points in one lookup
 * @param nearestTowns the most towns in one answer on the nearest
 * @param routeSpan how far apart a route's ends may be on each axis, in tiles
 * @param reachBudget the largest budget of a reach
 * @param revealRadius the largest radius of a reveal, in tiles
 * @param bodySize the largest request body
 * @param largeBodySize the largest body that is marked {@link LargeBody}
 * @param jsonDepth how deeply a body may nest
 * @param worlds how many worlds may be stored
 * @param creationsPerMinute how many worlds and games one address may create in a minute
 */
@ConfigurationProperties("skerry.limits")
public record Limits(
        @DefaultValue("2048") int rectSide,
        @DefaultValue("16777216") long touchedTiles,
        @DefaultValue("16777216") long picturePixels,
        @DefaultValue("10000") int lookupPoints,
        @DefaultValue("100") int nearestTowns,
        @DefaultValue("2048") int routeSpan,
        @DefaultValue("500") int reachBudget,
        @DefaultValue("128") int revealRadius,
        @DefaultValue("1MB") DataSize bodySize,
        @DefaultValue("64MB") DataSize largeBodySize,
        @DefaultValue("16") int jsonDepth,
        @DefaultValue("1000000") int worlds,
        @DefaultValue("600") int creationsPerMinute) {

    /** Refuses a number outside a range, both ends of which are allowed. */
    public static void requireWithin(String field, long value, long min, long max) {
        if (value < min || value > max) {
            String detail = field + " must be from " + min + " to " + max + ", not " + value + ".";
            throw value < min ? ApiException.invalid(field, detail) : ApiException.overLimit(field, detail);
        }
    }

    /** Refuses a tile outside the world, blaming the parameter {@code x} or {@code y}. */
    public static Point requireInside(TerrainView view, long x, long y) {
        Point tile = new Point(x, y);
        Bounds extent = view.extent();
        return requireInside(view, x < extent.minX() || x > extent.maxX() ? "x" : "y", tile);
    }

    /** Refuses a tile outside the world. */
    public static Point requireInside(TerrainView view, String field, Point tile) {
        Bounds extent = view.extent();
        if (!extent.contains(tile)) {
            throw new ApiException(
                            HttpStatus.BAD_REQUEST,
                            "outside_world",
                            "Tile " + tile.x() + "," + tile.y() + " is outside the world, whose coordinates run from "
                                    + extent.minX() + " to " + extent.maxX() + ".")
                    .at(field);
        }
        return tile;
    }

    /** Refuses a rectangle inside the world whose sectors hold more than {@link #touchedTiles}. */
    public void requireTouchable(TerrainView view, @Nullable String field, Bounds area) {
        int size = view.sectorSize();
        double across = (double) (Math.floorDiv(area.maxX(), size) - Math.floorDiv(area.minX(), size) + 1);
        double down = (double) (Math.floorDiv(area.maxY(), size) - Math.floorDiv(area.minY(), size) + 1);
        requireTouchable(view, field, (long) (across * down));
    }

    /** How many sectors of this world one request may touch. */
    public long touchableSectors(TerrainView view) {
        return touchedTiles / view.sectorSize() / view.sectorSize();
    }

    /** Refuses a request for so many sectors that they hold more than {@link #touchedTiles}. */
    public void requireTouchable(TerrainView view, @Nullable String field, long sectorCount) {
        long allowed = touchableSectors(view);
        if (sectorCount > allowed) {
            throw ApiException.overLimit(
                    field,
                    "One request may touch at most " + allowed + " sectors of this world. Ask for a smaller area.");
        }
    }
}
