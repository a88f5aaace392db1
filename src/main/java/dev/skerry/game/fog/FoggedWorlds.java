package dev.skerry.game.fog;

import dev.skerry.game.GameTable;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.platform.database.Transactions;
import org.springframework.stereotype.Service;

/** Gives a game's world as each player knows it now. */
@Service
public final class FoggedWorlds {

    private final Transactions transactions;
    private final GameTable games;
    private final PlayerTable players;
    private final EditedWorlds worlds;
    private final Charts charts;

    FoggedWorlds(Transactions transactions, GameTable games, PlayerTable players, EditedWorlds worlds, Charts charts) {
        this.transactions = transactions;
        this.games = games;
        this.players = players;
        this.worlds = worlds;
        this.charts = charts;
    }

    public FoggedWorld get(String gameId, String playerId) {
        return transactions.read(() -> {
            EditedWorld world = worlds.of(games.get(gameId));
            Player player = players.get(gameId, playerId);
            return new FoggedWorld(world, charts.explored(player.chartId()), player.position());
        });
    }
}
