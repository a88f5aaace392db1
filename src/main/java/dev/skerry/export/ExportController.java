package dev.skerry.export;

import dev.skerry.engine.model.WorldView;
import dev.skerry.game.Spool;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME})
@Tag(name = "Exports")
class ExportController {
    private final Limits limits;
    private final Exporter exporter;

    ExportController(Limits limits, Exporter exporter) {
        this.limits = limits;
        this.exporter = exporter;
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
        try (Spool spool = exporter.export(format, view, rect.resolve(view, limits))) {
            response.setContentType(format.mediaType());
            response.setContentLengthLong(spool.size());
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment()
                            .filename(format.fileName())
                            .build()
                            .toString());
            spool.input().transferTo(response.getOutputStream());
        }
    }
}
