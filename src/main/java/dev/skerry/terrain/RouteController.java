package dev.skerry.terrain;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.model.WorldView;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Router;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import dev.skerry.world.Destination;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.function.Supplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME})
@Tag(name = "Routes and sight")
class RouteController {
    private static final String PLACE = "A tile as `x,y`, or the id of a town or dock. A town means its gate.";
    private static final String MODE = "`road` keeps to roads, and `travel` may both walk and sail.";

    /** A search in sectors of this many tiles takes a few milliseconds at worst, and needs no leave from the gate. */
    private static final long LIGHT_TILES = 512 * 512;

    private final Router router;
    private final Limits limits;
    private final Gate gate;

    RouteController(Router router, Limits limits, Gate gate) {
        this.router = router;
        this.limits = limits;
        this.gate = gate;
    }

    @Schema(name = "Reach")
    record ReachReply(
            @Schema(description = "Empty if the start is not a tile that the mode can use.")
            Shape shape) {}

    @GetMapping("/route")
    @Operation(
            summary = "Find the cheapest route",
            description = "The ends may be up to 2,048 tiles apart on each axis, and the route stays inside the"
                    + " smallest rectangle of sectors that holds both. No way there is an answer, not an error.")
    RouteReply getRoute(
            WorldView view,
            @Parameter(description = PLACE, example = "town_0_0_0") @RequestParam String from,
            @Parameter(description = PLACE, example = "town_0_0_1") @RequestParam String to,
            @Parameter(description = MODE, example = "travel") @RequestParam(defaultValue = "travel") Mode mode) {
        Destination start = Destination.parse("from", from);
        Destination goal = Destination.parse("to", to);
        Bounds area = span(start.locate(view, "from"), goal.locate(view, "to"));
        return RouteReply.of(admit(
                view, area, () -> router.route(view, start.resolve(view, "from"), goal.resolve(view, "to"), mode)));
    }

    @GetMapping("/reach")
    @Operation(summary = "Find all that is within reach", description = "Every tile that costs at most the budget.")
    ReachReply getReach(
            WorldView view,
            @Parameter(description = PLACE, example = "town_0_0_0") @RequestParam String from,
            @Parameter(description = "Up to 500. A step along a road costs 1.", example = "20") @RequestParam
                    double budget,
            @Parameter(description = MODE, example = "travel") @RequestParam(defaultValue = "travel") Mode mode) {
        requireBudget(budget);
        Point start = Destination.parse("from", from).resolve(view, "from");
        return new ReachReply(
                admit(view, Router.reachArea(view, start, budget), () -> router.reach(view, start, budget, mode)));
    }

    private Bounds span(Point from, Point to) {
        Router.requireWithinSpan(from, to, limits.routeSpan());
        return Bounds.spanning(from, to);
    }

    private void requireBudget(double budget) {
        int max = Math.min(limits.reachBudget(), Router.MAX_REACH_BUDGET);
        if (budget < 0 || budget > max) {
            String detail = "budget must be from 0 to " + max + ", not " + budget + ".";
            throw budget < 0 ? ApiException.invalid("budget", detail) : ApiException.overLimit("budget", detail);
        }
    }

    /** A search holds no sectors, but at worst takes about as much memory as those that it covers. */
    private <T> T admit(WorldView view, Bounds area, Supplier<T> search) {
        limits.requireTouchable(view, null, area);
        long size = view.sectorSize();
        boolean light =
                size * size <= LIGHT_TILES && area.sectors(view.sectorSize()).size() == 1;
        return light ? search.get() : gate.run(Gate.sectorBytes(view, area), search);
    }
}
