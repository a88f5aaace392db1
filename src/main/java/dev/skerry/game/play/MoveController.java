package dev.skerry.game.play;

import dev.skerry.game.Attempt;
import dev.skerry.game.Caller;
import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Players")
class MoveController {

    private final Moves moves;

    MoveController(Moves moves) {
        this.moves = moves;
    }

    @PostMapping(ApiPaths.PLAYER + "/moves")
    @Operation(
            summary = "Move a player",
            description =
                    "Takes `steps` up to the first blocked one, or heads `to` a place, for at most 1,024 steps, and"
                            + " lifts the fog at each. With the player's token the way is planned from explored tiles alone,"
                            + " and an id must be a discovered one. With the owner's it is the best route of the whole map.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = MoveReply.class)))
    ResponseEntity<byte[]> movePlayer(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String player,
            @Parameter(description = Attempt.DESCRIPTION, example = "move-1")
                    @RequestHeader(name = Attempt.HEADER, required = false)
                    @Nullable
                    String key,
            @RequestBody Order order) {
        Attempt attempt = new Attempt(caller, key, "move " + player + " " + order);
        return Attempt.reply(HttpStatus.OK, moves.move(attempt, player, order));
    }
}
