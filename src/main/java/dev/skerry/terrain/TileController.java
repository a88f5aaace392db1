package dev.skerry.terrain;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME})
@Tag(name = "Terrain")
class TileController {
    private final Limits limits;
    private final Gate gate;

    TileController(Limits limits, Gate gate) {
        this.limits = limits;
        this.gate = gate;
    }

    record Tile(
            long x,
            long y,
            Terrain terrain,

            @Schema(description = "In thousandths, 0 to 1550.")
            int elevation,

            @Schema(description = "In thousandths, 0 to 1000.")
            int moisture,

            @Schema(description = "The level that a walker stands on, 0 to 63.")
            int height,

            @Schema(description = "Whether the terrain can be walked and no structure is in the way.")
            boolean walkable,

            @Nullable FeatureId islandId,
            @Nullable FeatureId townId) {

        static Tile at(WorldView view, Point tile) {
            SectorPos pos = SectorPos.containing(tile, view.sectorSize());
            Sector sector = view.sector(pos);
            Ground ground = view.isPristine(pos) ? sector.ground() : view.ground(pos);
            Terrain terrain = Terrain.of(ground.value(Layer.TERRAIN, tile));
            Island island = sector.islandAt(tile);
            Town town = sector.townAt(tile);
            return new Tile(
                    tile.x(),
                    tile.y(),
                    terrain,
                    ground.value(Layer.ELEVATION, tile),
                    ground.value(Layer.MOISTURE, tile),
                    ground.value(Layer.HEIGHT, tile),
                    terrain.isWalkable() && !ground.isBlocked(tile),
                    island == null ? null : island.id(),
                    town == null ? null : town.id());
        }
    }

    record TileQuery(
            @Schema(description = "Up to 10,000 points, each [x, y].", example = "[[256, 256], [0, 0], [-300, 700]]")
            List<Point> points) {}

    @GetMapping("/tiles/{x}/{y}")
    @Operation(
            summary = "Get a tile",
            description = "All that is known of one tile. For many, use the lookup or a region.")
    Tile getTile(
            WorldView view,
            @Parameter(description = "Tiles east.", example = "256") @PathVariable long x,
            @Parameter(description = "Tiles south.", example = "256") @PathVariable long y) {
        return Tile.at(view, Limits.requireInside(view, x, y));
    }

    @PostMapping("/tiles/lookup")
    @Operation(
            summary = "Look up many tiles",
            description = "The terrain code and island of each point, as two columns in the order given.")
    TileColumns lookupTiles(WorldView view, @RequestBody TileQuery query) {
        return gate.queueOnce(() -> TileColumns.lookUp(view, query.points(), limits));
    }
}
