package dev.skerry.terrain;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.WorldView;
import dev.skerry.game.edit.Encoding;
import dev.skerry.game.fog.FoggedWorld;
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
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME, ApiPaths.PLAYER})
@Tag(name = "Terrain")
class RegionController {
    /** Small, since a large reply freezes Swagger UI. */
    private static final int DEFAULT_SIDE = 32;

    private final Regions regions;
    private final Limits limits;

    RegionController(Regions regions, Limits limits) {
        this.regions = regions;
        this.limits = limits;
    }

    /** Describes what {@link RegionJson} writes. */
    record Region(
            long x,
            long y,
            int width,
            int height,
            Layer layer,
            Encoding encoding,

            @Schema(
                    description =
                            "North to south. Each lists its values west to east, or with rle as value, count, value, count.")
            List<List<Integer>> rows) {}

    @GetMapping("/region")
    @Operation(
            summary = "Read a rectangle of tiles",
            description =
                    "Any rectangle, across sectors too; by default 32 x 32 round the spawn, or round the player. What a player has not explored is -1.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = Region.class)))
    void getRegion(
            WorldView view,
            Rect rect,
            @Parameter(description = "Terrain codes, or another number that each tile has.", example = "terrain")
                    @RequestParam(defaultValue = "terrain")
                    Layer layer,
            @Parameter(description = "rle gives each row as value, count, value, count.", example = "plain")
                    @RequestParam(defaultValue = "plain")
                    Encoding encoding,
            HttpServletResponse response)
            throws IOException {
        Bounds area = rect.resolve(view, limits, () -> defaultArea(view));
        regions.send(view, new Regions.Asked(view.spec(), area, layer, encoding), response);
    }

    private static Bounds defaultArea(WorldView view) {
        Point centre = view instanceof FoggedWorld player
                ? player.position()
                : view.sector(SectorPos.HOME).spawn();
        return Bounds.ofSize(centre.x() - DEFAULT_SIDE / 2, centre.y() - DEFAULT_SIDE / 2, DEFAULT_SIDE, DEFAULT_SIDE)
                .intersection(view.extent());
    }
}
