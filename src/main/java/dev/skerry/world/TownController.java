package dev.skerry.world;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.Town;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.WORLD)
@Tag(name = "Towns and docks")
class TownController {
    private final Limits limits;
    private final Gate gate;

    TownController(Limits limits, Gate gate) {
        this.limits = limits;
        this.gate = gate;
    }

    @GetMapping("/towns")
    @Operation(
            summary = "List towns",
            description =
                    "Those of a sector or an island. A town is one solid tile, and its gate is the road tile beside it.")
    SectorItems<Town> listTowns(World world, Scope scope) {
        return scope.list(world, sector -> sector.towns().stream(), Town::islandId);
    }

    @GetMapping("/towns/{id}")
    @Operation(summary = "Get a town", description = "In any sector: the id says which.")
    Town getTown(
            World world, @Parameter(description = "The town's id.", example = "town_0_0_0") @PathVariable String id) {
        return Features.town(world, "id", id);
    }

    @GetMapping("/towns/nearest")
    @Operation(summary = "Find the nearest towns", description = "By straight line, nearest first, across sectors.")
    NearestTowns findNearestTowns(
            World world,
            @Parameter(description = "Tiles east.", example = "256") @RequestParam long x,
            @Parameter(description = "Tiles south.", example = "256") @RequestParam long y,
            @Parameter(description = "How many, up to 100.", example = "5") @RequestParam(defaultValue = "5")
                    int limit) {
        Limits.requireWithin("limit", limit, 1, limits.nearestTowns());
        Point from = Limits.requireInside(world, x, y);
        return gate.queueOnce(() -> NearestTowns.find(world, from, limit, limits.touchableSectors(world)));
    }

    @GetMapping("/docks")
    @Operation(summary = "List docks", description = "Those of a sector or an island. Boats are boarded at docks.")
    SectorItems<Dock> listDocks(World world, Scope scope) {
        return scope.list(world, sector -> sector.docks().stream(), Dock::islandId);
    }

    @GetMapping("/docks/{id}")
    @Operation(summary = "Get a dock", description = "In any sector: the id says which.")
    Dock getDock(
            World world, @Parameter(description = "The dock's id.", example = "dock_0_0_0") @PathVariable String id) {
        return Features.dock(world, "id", id);
    }
}
