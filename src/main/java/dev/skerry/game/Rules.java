package dev.skerry.game;

import dev.skerry.engine.sight.Gaze;
import dev.skerry.platform.limit.Limits;

/** What is chosen when a game is created, and holds for all its players. */
public record Rules(int sightRadius, int eyeHeight, boolean sharedFog) {

    public static final Rules DEFAULT = new Rules(Gaze.DEFAULT_RADIUS, Gaze.DEFAULT_EYE_HEIGHT, false);

    /** The least at which a player sees all eight neighbours, so that a blocked step tells nothing new. */
    private static final int MIN_SIGHT_RADIUS = 2;

    public Rules {
        Limits.requireWithin("sightRadius", sightRadius, MIN_SIGHT_RADIUS, Gaze.MAX_RADIUS);
        Limits.requireWithin("eyeHeight", eyeHeight, 0, Gaze.MAX_EYE_HEIGHT);
    }
}
