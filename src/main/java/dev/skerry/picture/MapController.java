package dev.skerry.picture;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import dev.skerry.world.Sectors;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME, ApiPaths.PLAYER})
@Tag(name = "Pictures")
@ApiResponse(
        responseCode = "200",
        description = "The picture.",
        content = @Content(mediaType = MediaType.IMAGE_PNG_VALUE, schema = @Schema(type = "string", format = "binary")))
class MapController {
    private static final int MAP_TILE_PIXELS = 256;

    /** The canvas, and the PNG as it is written and copied. A PNG takes under half a byte a pixel. */
    private static final int WORK_BYTES_PER_PIXEL = 2;

    /** What sketching a sector takes for each of its tiles. */
    private static final int SKETCH_BYTES_PER_TILE = 8;

    private final Sectors sectors;
    private final Limits limits;
    private final Gate gate;

    MapController(Sectors sectors, Limits limits, Gate gate) {
        this.sectors = sectors;
        this.limits = limits;
        this.gate = gate;
    }

    @GetMapping("/map.png")
    @Operation(
            summary = "Draw a map",
            description =
                    "Any rectangle, by default the home sector. From 16 pixels a tile, relief and terrain are drawn"
                            + " with the tileset. At 0.25 and below, rivers, roads and towns are left out.")
    void getMap(
            WorldView view,
            Rect rect,
            @Parameter(description = "What to show.", example = "relief") @RequestParam(defaultValue = "relief")
                    Style style,
            @Parameter(description = "Pixels a tile: 0.125, 0.25, 0.5 or a whole number up to 32.", example = "4")
                    @RequestParam(defaultValue = "1")
                    double scale,
            @Parameter(description = "Whether the relief style names towns and islands.", example = "true")
                    @RequestParam(defaultValue = "true")
                    boolean labels,
            HttpServletResponse response)
            throws IOException {
        MapRequest request = new MapRequest(rect.resolve(view, limits), Scale.of(scale), style, labels);
        if (request.pixels() > limits.picturePixels()) {
            throw ApiException.overLimit(
                    "scale",
                    "That picture would have " + request.pixels() + " pixels, and the limit is "
                            + limits.picturePixels() + ". Ask for a smaller scale or rectangle.");
        }
        send(view, request, response);
    }

    @GetMapping("/map/{z}/{x}/{y}.png")
    @Operation(
            summary = "Draw a map tile",
            description =
                    "256 x 256 pixels, for Leaflet or OpenLayers. A world tile is 2^(z-3) pixels wide, and map tile"
                            + " 0/0 starts at world tile (0,0). Map tiles carry no names.")
    void getMapTile(
            WorldView view,
            @Parameter(description = "The zoom, 0 to 8.", example = "2") @PathVariable int z,
            @Parameter(description = "The column, which may be negative.", example = "0") @PathVariable long x,
            @Parameter(description = "The row, which may be negative.", example = "0") @PathVariable long y,
            @Parameter(description = "What to show.", example = "relief") @RequestParam(defaultValue = "relief")
                    Style style,
            HttpServletResponse response)
            throws IOException {
        Limits.requireWithin("z", z, 0, Scale.MAX_ZOOM);
        Scale scale = Scale.ofZoom(z);
        long side = (long) MAP_TILE_PIXELS * scale.step() / scale.pixels();
        Point corner = Limits.requireInside(view, firstTile(x, side), firstTile(y, side));
        send(view, new MapRequest(Bounds.ofSize(corner.x(), corner.y(), side, side), scale, style, false), response);
    }

    /** A product too large for a long stays at that limit, which is outside every world. */
    private static long firstTile(long mapTile, long side) {
        return (long) ((double) mapTile * side);
    }

    private void send(WorldView view, MapRequest request, HttpServletResponse response) throws IOException {
        long sectorTiles = (long) view.sectorSize() * view.sectorSize();
        long workBytes = request.samples() * Samples.BYTES_EACH
                + request.pixels() * WORK_BYTES_PER_PIXEL
                + sectorTiles * SKETCH_BYTES_PER_TILE;
        Subject subject = new Subject(view, pos -> sectors.borrow(view.spec(), pos));
        Gate.Pass reply = gate.holdReply(request.pixels() / 2);
        try (reply) {
            byte[] png = gate.run(workBytes, () -> request.png(subject));
            response.setContentType(MediaType.IMAGE_PNG_VALUE);
            response.setContentLength(png.length);
            response.getOutputStream().write(png);
        }
    }
}
