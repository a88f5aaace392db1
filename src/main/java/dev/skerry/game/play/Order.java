package dev.skerry.game.play;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.route.Mode;
import dev.skerry.platform.error.ApiException;
import dev.skerry.world.Destination;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The body of a move: either steps to take, or a place to head for. */
@Schema(name = "MoveOrder", example = "{\"steps\": [\"s\", \"sw\"]}")
record Order(
        @Schema(description = "Up to 1,024 steps. With none, the player just looks round.") @Nullable
        List<Direction> steps,

        @Schema(
                implementation = Object.class,
                description = "In place of `steps`: a tile as `[x, y]`, or the id of a town or dock.")
        @Nullable
        Destination to,

        @Schema(description = "`travel` if left out.") @Nullable
        Mode mode,

        @Schema(description = "The move stops before a step that would take its cost past this.") @Nullable
        Double maxCost) {

    Order {
        if ((steps == null) == (to == null)) {
            throw ApiException.invalid(null, "A move needs either steps or to, and not both.");
        }
        if (steps != null && steps.size() > Walk.MAX_STEPS) {
            throw ApiException.overLimit(
                    "steps", "One move may have at most " + Walk.MAX_STEPS + " steps, not " + steps.size() + ".");
        }
        if (maxCost != null && !(maxCost >= 0)) {
            throw ApiException.invalid("maxCost", "maxCost must be 0 or more, not " + maxCost + ".");
        }
    }

    /** The order to stay and look round. */
    static Order look() {
        return new Order(List.of(), null, null, null);
    }

    Mode modeOrDefault() {
        return Objects.requireNonNullElse(mode, Mode.TRAVEL);
    }

    double budget() {
        return Objects.requireNonNullElse(maxCost, Double.POSITIVE_INFINITY);
    }
}
