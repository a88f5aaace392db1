package dev.skerry.game.play;

import dev.skerry.engine.grid.Point;
import dev.skerry.game.Player;
import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Players")
class PlayerController {

    private final Players players;
    private final PlayerReplies replies;

    PlayerController(Players players, PlayerReplies replies) {
        this.players = players;
        this.replies = replies;
    }

    @Schema(example = "{\"name\": \"Scout\"}")
    record NewPlayer(
            @Schema(description = "Up to 64 characters.") String name,

            @Schema(description = "The spawn if left out.") @Nullable
            Point position) {}

    @Schema(example = "{\"position\": [0, 0]}")
    record PlayerChange(
            @Schema(description = "Up to 64 characters.") @Nullable
            String name,

            @Schema(description = "Any tile that can be walked or sailed.") @Nullable
            Point position) {}

    record PlayerToken(
            @Schema(description = "It is shown only this once.")
            String token) {

        /** Leaves the token out, since Spring logs replies at debug level. */
        @Override
        public String toString() {
            return "PlayerToken";
        }
    }

    @PostMapping(ApiPaths.GAME + "/players")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add a player", description = "The fog round the player lifts at once.")
    ResponseEntity<Players.JoinedPlayer> addPlayer(@PathVariable String game, @RequestBody NewPlayer body) {
        Players.JoinedPlayer joined = players.add(game, Player.cleanName(body.name()), body.position());
        return ResponseEntity.created(URI.create(ApiPaths.GAMES + "/" + game + "/players/" + joined.id()))
                .body(joined);
    }

    @GetMapping(ApiPaths.PLAYER)
    @Operation(summary = "Get a player", description = "Where the player and the rest of the party are.")
    PlayerReplies.PlayerReply getPlayer(@PathVariable String game, @PathVariable String player) {
        return replies.get(game, player);
    }

    @PatchMapping(ApiPaths.PLAYER)
    @Operation(
            summary = "Place or rename a player",
            description = "The fog round a new position lifts at once. Needs the owner's token.")
    PlayerReplies.PlayerReply changePlayer(
            @PathVariable String game, @PathVariable String player, @RequestBody PlayerChange body) {
        String name = body.name();
        players.change(game, player, name == null ? null : Player.cleanName(name), body.position());
        return replies.get(game, player);
    }

    @DeleteMapping(ApiPaths.PLAYER)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Remove a player",
            description = "Their token ends, and so does their fog unless it is shared. Needs the owner's token.")
    void removePlayer(@PathVariable String game, @PathVariable String player) {
        players.remove(game, player);
    }

    @PostMapping(ApiPaths.PLAYER + "/token")
    @ResponseStatus(HttpStatus.OK)
    @Operation(
            summary = "Issue a new token for a player",
            description = "For one that was lost, or after a load. The old one ends. Needs the owner's token.")
    PlayerToken replacePlayerToken(@PathVariable String game, @PathVariable String player) {
        return new PlayerToken(players.replaceToken(game, player));
    }
}
