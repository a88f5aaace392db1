package dev.skerry.game.play;

import dev.skerry.engine.grid.Point;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.fog.Charts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.springframework.stereotype.Component;

/** Tells a player of themselves and their party. */
@Component
final class PlayerReplies {

    private final PlayerTable players;
    private final EditedWorlds worlds;
    private final Charts charts;

    PlayerReplies(PlayerTable players, EditedWorlds worlds, Charts charts) {
        this.players = players;
        this.worlds = worlds;
        this.charts = charts;
    }

    record Companion(String name, Point position) {}

    @Schema(name = "Player")
    record PlayerReply(
            String id,
            String name,
            Point position,

            @Schema(description = "Whether the player is at sea.")
            boolean aboard,

            long exploredTiles,

            @Schema(description = "The game's other players.")
            List<Companion> party,

            long revision) {}

    private record Snapshot(EditedWorld world, Player player, long exploredTiles, List<Player> all) {}

    PlayerReply get(String gameId, String id) {
        Snapshot now = worlds.read(gameId, world -> {
            Player player = players.get(gameId, id);
            return new Snapshot(world, player, charts.tileCount(player.chartId()), players.all(gameId));
        });
        Player player = now.player();
        List<Companion> party = now.all().stream()
                .filter(other -> !other.id().equals(id))
                .map(other -> new Companion(other.name(), other.position()))
                .toList();
        return new PlayerReply(
                id,
                player.name(),
                player.position(),
                Spot.isAboard(now.world(), player.position()),
                now.exploredTiles(),
                party,
                now.world().game().revision());
    }
}
