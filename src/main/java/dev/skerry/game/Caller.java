package dev.skerry.game;

import org.jspecify.annotations.Nullable;

/**
 * Whom a game's token stands for.
 *
 * @param playerId null for the owner
 */
public record Caller(
        String tokenHash, String gameId, @Nullable String playerId) {

    public boolean isOwner() {
        return playerId == null;
    }
}
