package dev.skerry.terrain;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Route;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A route, or why there is none. */
@Schema(name = "Route")
@JsonInclude(JsonInclude.Include.NON_NULL)
record RouteReply(
        boolean reachable,
        @Nullable Double cost,

        @Schema(description = "Tile by tile, both ends included.") @Nullable
        Trail path,

        @Schema(description = "The path split where a boat is boarded or left.") @Nullable
        List<Leg> legs,

        Route.@Nullable NoWay reason,

        @Schema(description = "The reason as a sentence to show.") @Nullable
        String detail) {

    record Leg(
            @Schema(description = "`walk` or `sail`.") Mode mode,
            double cost,

            @Schema(description = "Starts on the tile where the leg before ends.")
            Trail path) {}

    static RouteReply of(Route route) {
        if (route instanceof Route.Found found) {
            List<Leg> legs = found.legs().stream()
                    .map(leg -> new Leg(leg.mode(), leg.cost(), leg.path()))
                    .toList();
            return new RouteReply(true, found.cost(), found.path(), legs, null, null);
        }
        Route.NoWay reason = (Route.NoWay) route;
        String detail = switch (reason) {
            case BLOCKED_START -> "The start is not a tile that this mode can use.";
            case BLOCKED_GOAL -> "The goal is not a tile that this mode can use.";
            case NOT_CONNECTED -> "No way joins the two places in this mode.";
        };
        return new RouteReply(false, null, null, null, reason, detail);
    }
}
