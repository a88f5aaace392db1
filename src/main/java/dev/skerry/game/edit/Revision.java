package dev.skerry.game.edit;

import io.swagger.v3.oas.annotations.media.Schema;

/** The reply to an edit. */
record Revision(
        @Schema(description = "The game's revision after this write.")
        long revision) {}
