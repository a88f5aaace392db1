package dev.skerry.game.play;

import dev.skerry.engine.model.FeatureId;
import io.swagger.v3.oas.annotations.media.Schema;

/** An island that a player set foot on, or a town or dock that they saw. */
record Discovery(
        @Schema(
                implementation = String.class,
                allowableValues = {"island", "town", "dock"})
        FeatureId.Kind kind,

        FeatureId id,
        String name,

        @Schema(description = "The place in `path` at which it was found.")
        int pathIndex) {}
