package dev.skerry.game;

import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.media.Schema;
import java.net.URI;
import org.springframework.http.ResponseEntity;

/** The reply to creating or loading a game. */
public record CreatedGame(
        String id,
        @Schema(description = "The world's id.") String world,

        @Schema(description = "Opens the whole game. It is shown only this once.")
        String ownerToken) {

    /** The whole reply, with the game's address. */
    public ResponseEntity<CreatedGame> reply() {
        return ResponseEntity.created(URI.create(ApiPaths.GAMES + "/" + id)).body(this);
    }

    /** Leaves the token out, since Spring logs replies at debug level. */
    @Override
    public String toString() {
        return "CreatedGame[" + id + "]";
    }
}
