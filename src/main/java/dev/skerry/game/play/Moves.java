package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.sight.Gaze;
import dev.skerry.game.Attempt;
import dev.skerry.game.Caller;
import dev.skerry.game.Game;
import dev.skerry.game.Games;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.limit.Gate;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/**
 * Moves players. A move is walked before the game is locked, so that a long one holds nobody up, and walked again under
 * the lock only if the player or the terrain changed meanwhile.
 */
@Service
class Moves {

    /** Up to this many steps cost too little to queue for. */
    private static final int LIGHT_STEPS = 8;

    /** A player's route keeps a fogged and a hopeful copy of each sector, and the router's charts of both. */
    private static final int COPIES = 2;

    private final Games games;
    private final EditedWorlds worlds;
    private final PlayerTable players;
    private final Charts charts;
    private final Walker walker;
    private final Gate gate;

    Moves(Games games, EditedWorlds worlds, PlayerTable players, Charts charts, Walker walker, Gate gate) {
        this.games = games;
        this.worlds = worlds;
        this.players = players;
        this.charts = charts;
        this.walker = walker;
        this.gate = gate;
    }

    /** Gives a {@link MoveReply} as JSON. */
    byte[] move(Attempt attempt, String playerId, Order order) {
        Caller caller = attempt.caller();
        EditedWorld world = worlds.get(caller.gameId());
        Player player = players.get(caller.gameId(), playerId);
        Supplier<byte[]> move = () -> games.writeOnce(attempt, () -> {
            Walk rehearsed = walker.walk(world, player, order, caller.isOwner());
            return game -> {
                Player now = players.get(game.id(), playerId);
                boolean unchanged = game.editStamp() == world.game().editStamp()
                        && now.position().equals(player.position());
                return record(
                        game, now, unchanged ? rehearsed : walker.walk(worlds.of(game), now, order, caller.isOwner()));
            };
        });
        List<Direction> steps = order.steps();
        return steps != null && steps.size() <= LIGHT_STEPS ? move.get() : gate.run(memory(world, player), move);
    }

    private MoveReply record(Game game, Player player, Walk walk) {
        players.update(game.id(), player.movedTo(walk.position()));
        return MoveReply.of(walk, charts.add(game, player.chartId(), walk.findings()), game.revision());
    }

    private static long memory(EditedWorld world, Player player) {
        Bounds near = Bounds.around(player.position(), Gaze.MAX_RADIUS).intersection(world.extent());
        return COPIES * Gate.sectorBytes(world, near);
    }
}
