package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.game.Uploads;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The body that paints terrain. It has the fields of a region reply, so one can be sent back as it is. */
@SuppressWarnings("ArrayRecordComponent") // Up to eight million numbers, read once.
record NewPaint(
        @Schema(description = "The west edge.", example = "8")
        long x,

        @Schema(description = "The north edge.", example = "8")
        long y,

        @Schema(description = "In tiles, up to 2,048.", example = "3")
        int width,

        @Schema(description = "In tiles, up to 2,048.", example = "2")
        int height,

        @Schema(description = "Only terrain can be painted.", example = "terrain") @Nullable
        Layer layer,

        @Schema(description = "With `rle`, each row is code, count, code, count.", example = "plain") @Nullable
        Encoding encoding,

        @Schema(description = "Terrain codes, from north to south.", example = "[[4, 4, 12], [4, 5, 4]]")
        short[][] rows) {

    private static final int SPARE = 1_000;

    static Uploads.Form<NewPaint> form(Limits limits) {
        long side = limits.rectSide();
        return new Uploads.Form<>(
                NewPaint.class,
                new Uploads.Allowance(
                        2 * side * (side + 1) + SPARE,
                        side + SPARE,
                        SPARE,
                        "The body holds more than a region of " + side + " x " + side + " tiles does."),
                fields -> {});
    }

    /** Checks every row, and gives the tiles. */
    Patch patch(TerrainView world, Limits limits) {
        Bounds area = new Rect(x, y, width, height).resolve(world, limits);
        if (layer != null && layer != Layer.TERRAIN) {
            throw ApiException.invalid("layer", "Only the layer terrain can be painted.");
        }
        if (rows.length != height) {
            throw ApiException.invalid("rows", "height is " + height + ", but there are " + rows.length + " rows.");
        }
        byte[][] tiles = new byte[height][];
        Arrays.setAll(tiles, this::tilesOf);
        return new Patch(area, tiles);
    }

    private byte[] tilesOf(int index) {
        short[] row = rows[index];
        boolean runs = encoding == Encoding.RLE;
        if (runs && row.length % 2 != 0) {
            throw faultIn(index, "must be pairs of code and count");
        }
        byte[] tiles = new byte[width];
        long filled = 0;
        for (int i = 0; i < row.length; i += runs ? 2 : 1) {
            int count = runs ? row[i + 1] : 1;
            if (row[i] < 0 || row[i] >= Terrain.ALL.size()) {
                throw faultIn(
                        index, "holds " + row[i] + ", but terrain codes run from 0 to " + (Terrain.ALL.size() - 1));
            }
            if (count < 1) {
                throw faultIn(index, "has a run of " + count + " tiles");
            }
            if (filled + count <= width) {
                Arrays.fill(tiles, (int) filled, (int) filled + count, (byte) row[i]);
            }
            filled += count;
        }
        if (filled != width) {
            throw faultIn(index, "holds " + filled + " tiles, but width is " + width);
        }
        return tiles;
    }

    private static ApiException faultIn(int row, String fault) {
        String field = "rows[" + row + "]";
        return ApiException.invalid(field, field + " " + fault + ".");
    }
}
