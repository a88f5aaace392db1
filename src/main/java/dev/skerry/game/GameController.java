package dev.skerry.game;

import dev.skerry.engine.grid.Point;
import dev.skerry.platform.database.Transactions;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.CreationLimiter;
import dev.skerry.world.Seeds;
import dev.skerry.world.World;
import dev.skerry.world.Worlds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Games")
class GameController {

    private final Games games;
    private final GameTable table;
    private final PlayerTable players;
    private final Worlds worlds;
    private final Transactions transactions;
    private final CreationLimiter creations;

    GameController(
            Games games,
            GameTable table,
            PlayerTable players,
            Worlds worlds,
            Transactions transactions,
            CreationLimiter creations) {
        this.games = games;
        this.table = table;
        this.players = players;
        this.worlds = worlds;
        this.transactions = transactions;
        this.creations = creations;
    }

    record NewGame(
            @Schema(description = "A world's id. If left out, a world that nobody can guess.", example = "42") @Nullable
            String world,

            @Schema(description = "How far players see, from 2 to 128 tiles.", example = "24") @Nullable
            Integer sightRadius,

            @Schema(description = "Players see over whatever is lower than this, from 0 to 63.", example = "3")
            @Nullable
            Integer eyeHeight,

            @Schema(description = "Whether all players share their fog and discoveries.", example = "false") @Nullable
            Boolean sharedFog) {

        static final NewGame USUAL = new NewGame(null, null, null, null);

        Rules rules() {
            return new Rules(
                    Objects.requireNonNullElse(sightRadius, Rules.DEFAULT.sightRadius()),
                    Objects.requireNonNullElse(eyeHeight, Rules.DEFAULT.eyeHeight()),
                    Objects.requireNonNullElse(sharedFog, Rules.DEFAULT.sharedFog()));
        }
    }

    record ListedPlayer(String id, String name, Point position) {}

    @Schema(name = "Game")
    record GameReply(
            String id,
            String world,
            int sightRadius,
            int eyeHeight,
            boolean sharedFog,

            @Schema(description = "Rises by one with every write.")
            long revision,

            List<ListedPlayer> players) {

        static GameReply of(Game game, List<Player> players) {
            Rules rules = game.rules();
            List<ListedPlayer> listed = players.stream()
                    .map(player -> new ListedPlayer(player.id(), player.name(), player.position()))
                    .toList();
            return new GameReply(
                    game.id(),
                    game.worldId(),
                    rules.sightRadius(),
                    rules.eyeHeight(),
                    rules.sharedFog(),
                    game.revision(),
                    listed);
        }
    }

    @PostMapping(ApiPaths.GAMES)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Create a game",
            description = "Keep the `ownerToken`: it is shown once, and the game's other calls need it.")
    ResponseEntity<CreatedGame> createGame(
            @RequestBody(required = false) @Nullable NewGame body, HttpServletRequest request) {
        NewGame wanted = Objects.requireNonNullElse(body, NewGame.USUAL);
        Rules rules = wanted.rules();
        World world = worlds.get(Objects.requireNonNullElseGet(wanted.world(), Seeds::random));
        creations.charge(request);
        return games.create(world, rules, 0, empty -> {}).reply();
    }

    @GetMapping(ApiPaths.GAME)
    @Operation(summary = "Get a game", description = "Its world, rules, revision and players.")
    GameReply getGame(@PathVariable String game) {
        return transactions.read(() -> GameReply.of(table.get(game), players.all(game)));
    }

    @DeleteMapping(ApiPaths.GAME)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a game", description = "For good, with its players and their tokens.")
    void deleteGame(@PathVariable String game) {
        games.delete(game);
    }
}
