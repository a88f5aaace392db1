package dev.skerry.game.fog;

import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorlds;
import org.springframework.stereotype.Service;

/** Gives a game's world as each player knows it now. */
@Service
public final class FoggedWorlds {

    private final PlayerTable players;
    private final EditedWorlds worlds;
    private final Charts charts;

    FoggedWorlds(PlayerTable players, EditedWorlds worlds, Charts charts) {
        this.players = players;
        this.worlds = worlds;
        this.charts = charts;
    }

    public FoggedWorld get(String gameId, String playerId) {
        return worlds.read(gameId, world -> {
            Player player = players.get(gameId, playerId);
            return new FoggedWorld(world, charts.explored(player.chartId()), player.position());
        });
    }
}
