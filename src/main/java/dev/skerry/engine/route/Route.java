package dev.skerry.engine.route;

import dev.skerry.engine.grid.Trail;
import java.util.List;

/** The answer to "how do I get there?". */
public sealed interface Route {

    /**
     * A cheapest way.
     *
     * @param path holds both ends
     * @param legs in order; none if the ends are the same tile
     */
    record Found(Trail path, double cost, List<Leg> legs) implements Route {}

    /** Why there is no way. */
    enum NoWay implements Route {
        BLOCKED_START,
        BLOCKED_GOAL,
        NOT_CONNECTED
    }

    /**
     * A stretch that is all walked or all sailed. Each leg starts on the tile where the one before ends.
     *
     * @param mode {@link Mode#WALK} or {@link Mode#SAIL}
     */
    record Leg(Mode mode, double cost, Trail path) {}
}
