package dev.skerry.world;

import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Sector;
import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.WORLD)
@Tag(name = "Roads and rivers")
class RoadController {

    @Schema(name = "Road")
    record RoadReply(
            FeatureId id,
            FeatureId islandId,
            @Schema(description = "A town or dock id.") FeatureId from,
            @Schema(description = "A town or dock id.") FeatureId to,

            @Schema(description = "The number of tiles in the path.")
            int length,

            @Schema(description = "Tile by tile, from one end's gate or position to the other's.")
            Trail path) {
        static RoadReply of(Road road) {
            return new RoadReply(
                    road.id(),
                    road.islandId(),
                    road.from(),
                    road.to(),
                    road.path().length(),
                    road.path());
        }

        boolean endsAt(FeatureId town) {
            return from.equals(town) || to.equals(town);
        }
    }

    @Schema(name = "River")
    record RiverReply(
            FeatureId id,
            FeatureId islandId,

            @Schema(description = "The number of tiles in the path.")
            int length,

            @Schema(description = "From the spring to the first tile of the sea, lake or river that it joins.")
            Trail path) {
        static RiverReply of(River river) {
            return new RiverReply(river.id(), river.islandId(), river.path().length(), river.path());
        }
    }

    @GetMapping("/roads")
    @Operation(
            summary = "List roads",
            description = "Those of a sector, an island or a town, with their paths. Roads may share tiles.")
    SectorItems<RoadReply> listRoads(
            World world,
            Scope scope,
            @Parameter(description = "Only those that end at this town.", example = "town_0_0_0")
                    @RequestParam(required = false)
                    @Nullable
                    String town) {
        if (town == null) {
            return scope.list(world, RoadController::roads, RoadReply::islandId);
        }
        FeatureId end = Features.town(world, "town", town).id();
        return scope.holding("town", end)
                .list(world, sector -> roads(sector).filter(road -> road.endsAt(end)), RoadReply::islandId);
    }

    @GetMapping("/roads/{id}")
    @Operation(summary = "Get a road", description = "In any sector: the id says which.")
    RoadReply getRoad(
            World world, @Parameter(description = "The road's id.", example = "road_0_0_0") @PathVariable String id) {
        return RoadReply.of(Features.road(world, id));
    }

    @GetMapping("/rivers")
    @Operation(summary = "List rivers", description = "Those of a sector or an island, with their paths.")
    SectorItems<RiverReply> listRivers(World world, Scope scope) {
        return scope.list(world, sector -> sector.rivers().stream().map(RiverReply::of), RiverReply::islandId);
    }

    @GetMapping("/rivers/{id}")
    @Operation(summary = "Get a river", description = "In any sector: the id says which.")
    RiverReply getRiver(
            World world, @Parameter(description = "The river's id.", example = "river_0_0_0") @PathVariable String id) {
        return RiverReply.of(Features.river(world, id));
    }

    private static Stream<RoadReply> roads(Sector sector) {
        return sector.roads().stream().map(RoadReply::of);
    }
}
