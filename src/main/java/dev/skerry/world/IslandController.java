package dev.skerry.world;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.WORLD + "/islands")
@Tag(name = "Islands")
class IslandController {

    record IslandAt(
            long x,
            long y,

            @Schema(description = "Null on sea and lake.") @Nullable
            IslandReply island) {}

    @GetMapping
    @Operation(summary = "List a sector's islands", description = "Largest first, without their shapes.")
    SectorItems<IslandReply> listIslands(
            World world,
            @Parameter(description = "The sector as sx,sy.", example = "0,0") @RequestParam(required = false) @Nullable
                    SectorPos sector) {
        Sector found = world.sector(Objects.requireNonNullElse(sector, SectorPos.HOME));
        return new SectorItems<>(
                found.pos(),
                found.islands().stream()
                        .map(island -> IslandReply.of(found, island, null))
                        .toList());
    }

    @GetMapping("/{id}")
    @Operation(
            summary = "Get an island with its shape",
            description = "The shape is run-length rows: for each y, the first and last x of each run.")
    IslandReply getIsland(
            World world,
            @Parameter(description = "The island's id.", example = "island_0_0_0") @PathVariable String id) {
        Island island = Features.island(world, "id", id);
        return IslandReply.of(world.sector(island.id().sector()), island, island.shape());
    }

    @GetMapping("/at")
    @Operation(summary = "Find the island at a tile", description = "By its exact shape, not its bounding box.")
    IslandAt getIslandAt(
            World world,
            @Parameter(description = "Tiles east.", example = "256") @RequestParam long x,
            @Parameter(description = "Tiles south.", example = "256") @RequestParam long y) {
        Point tile = Limits.requireInside(world, x, y);
        Sector sector = world.sector(SectorPos.containing(tile, world.sectorSize()));
        Island island = sector.islandAt(tile);
        return new IslandAt(x, y, island == null ? null : IslandReply.of(sector, island, null));
    }
}
