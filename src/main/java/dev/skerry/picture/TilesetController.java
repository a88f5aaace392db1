package dev.skerry.picture;

import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Pictures")
class TilesetController {
    @GetMapping(path = ApiPaths.API + "/tileset.png", produces = MediaType.IMAGE_PNG_VALUE)
    @Operation(
            summary = "Get the tile art",
            description = "One row of 16-pixel tiles in order of terrain code, so Tiled's gid is the code + 1.")
    @ApiResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(schema = @Schema(type = "string", format = "binary")))
    byte[] getTileset() {
        return Tileset.png();
    }
}
