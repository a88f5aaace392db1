package dev.skerry.game.play;

import dev.skerry.engine.route.Route;

/** Why a move ended short. */
enum Stop {
    /** The next step cannot be taken. */
    BLOCKED,
    MAX_COST,
    /** One move goes no further. Sending it again goes on from here. */
    STEP_LIMIT,
    BLOCKED_START,
    BLOCKED_GOAL,
    NOT_CONNECTED;

    static Stop of(Route.NoWay reason) {
        return switch (reason) {
            case BLOCKED_START -> BLOCKED_START;
            case BLOCKED_GOAL -> BLOCKED_GOAL;
            case NOT_CONNECTED -> NOT_CONNECTED;
        };
    }
}
