package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import dev.skerry.platform.limit.Spool;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME})
@Tag(name = "Exports")
class ExportController {
    /** A layer of the rectangle, and at most one copy of it. */
    private static final long BYTES_PER_TILE = 2 * Short.BYTES;

    private final Limits limits;
    private final Gate gate;

    ExportController(Limits limits, Gate gate) {
        this.limits = limits;
        this.gate = gate;
    }

    @GetMapping("/export/{file}")
    @Operation(
            summary = "Export a rectangle",
            description = "`map.tmj` is a Tiled map in JSON, and `tiled.zip` holds that, the same as TMX, and the"
                    + " tileset. `map.geojson` has islands, rivers, roads, towns and docks. `heightmap.png` and"
                    + " `heightmap.r16` have elevation in 16 bits. The rectangle is by default the home sector.")
    @ApiResponse(
            responseCode = "200",
            description = "The file.",
            content = @Content(mediaType = "*/*", schema = @Schema(type = "string", format = "binary")))
    void getExport(
            WorldView view,
            @Parameter(
                            description = "Which file to make.",
                            example = "tiled.zip",
                            schema =
                                    @Schema(
                                            allowableValues = {
                                                "map.tmj",
                                                "tiled.zip",
                                                "map.geojson",
                                                "heightmap.png",
                                                "heightmap.r16"
                                            }))
                    @PathVariable
                    String file,
            Rect rect,
            HttpServletResponse response)
            throws IOException {
        Format format = Format.named(file);
        Bounds area = rect.resolve(view, limits);
        try (Spool spool = new Spool()) {
            Gate.Pass pass = gate.enter(BYTES_PER_TILE * area.width() * area.height());
            try (pass) {
                spool.fill(out -> format.write(view, area, out));
            }
            spool.send(format.fileName(), format.mediaType(), response);
        }
    }
}
