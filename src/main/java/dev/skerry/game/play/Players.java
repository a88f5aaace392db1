package dev.skerry.game.play;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.game.Game;
import dev.skerry.game.Games;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.Quotas;
import dev.skerry.game.Secrets;
import dev.skerry.game.Tokens;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Adds, changes and removes players. */
@Service
class Players {

    private final Games games;
    private final EditedWorlds worlds;
    private final PlayerTable table;
    private final Tokens tokens;
    private final Charts charts;
    private final Walker walker;
    private final Quotas quotas;

    Players(
            Games games,
            EditedWorlds worlds,
            PlayerTable table,
            Tokens tokens,
            Charts charts,
            Walker walker,
            Quotas quotas) {
        this.games = games;
        this.worlds = worlds;
        this.table = table;
        this.tokens = tokens;
        this.charts = charts;
        this.walker = walker;
        this.quotas = quotas;
    }

    record JoinedPlayer(
            String id,

            @Schema(description = "Opens only this player's calls. It is shown only this once.")
            String token,

            Point position) {

        /** Leaves the token out, since Spring logs replies at debug level. */
        @Override
        public String toString() {
            return "JoinedPlayer[" + id + "]";
        }
    }

    /** Adds a player, at the spawn if no position is given. */
    JoinedPlayer add(String gameId, String name, @Nullable Point wanted) {
        EditedWorld world = worlds.get(gameId);
        Point position = wanted == null ? world.sector(SectorPos.HOME).spawn() : wanted;
        prepare(world, position);
        return games.write(gameId, game -> {
            quotas.requirePlayers(table.all(gameId).size() + 1L);
            Player player = new Player(Secrets.newId(), name, position, charts.open(game));
            table.insert(gameId, player);
            arrive(game, player);
            return new JoinedPlayer(player.id(), tokens.issue(gameId, player.id()), position);
        });
    }

    /** Changes whichever of name and position is given. */
    void change(String gameId, String id, @Nullable String name, @Nullable Point position) {
        if (position != null) {
            prepare(worlds.get(gameId), position);
        }
        games.run(gameId, game -> {
            Player before = table.get(gameId, id);
            Player player = new Player(
                    id,
                    Objects.requireNonNullElse(name, before.name()),
                    Objects.requireNonNullElse(position, before.position()),
                    before.chartId());
            table.update(gameId, player);
            if (position != null) {
                arrive(game, player);
            }
        });
    }

    void remove(String gameId, String id) {
        games.run(gameId, game -> {
            Player player = table.get(gameId, id);
            tokens.revoke(gameId, id);
            table.delete(gameId, id);
            charts.close(game, player.chartId());
        });
    }

    /** Gives a player a new token, and ends the old one. */
    String replaceToken(String gameId, String id) {
        return games.write(gameId, game -> {
            tokens.revoke(gameId, table.get(gameId, id).id());
            return tokens.issue(gameId, id);
        });
    }

    /** Checks a position, and has the sectors in sight of it built before the game is locked. */
    private void prepare(EditedWorld world, Point position) {
        walker.lookFrom(world, Limits.requireInside(world, "position", position));
    }

    private void arrive(Game game, Player player) {
        EditedWorld world = worlds.of(game);
        Point at = player.position();
        if (!world.hasRoomAt(at)) {
            throw ApiException.conflict(
                            "position_blocked",
                            "Nobody can stand on tile " + at.x() + "," + at.y() + ". Give another position.")
                    .at("position");
        }
        charts.add(game, player.chartId(), walker.lookFrom(world, at));
    }
}
