package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.route.Router;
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
import dev.skerry.world.Destination;
import java.util.List;
import org.springframework.stereotype.Service;

/**
 * Moves players. A move is rehearsed before the game is locked, so that a long one holds nobody up. If the player or the
 * sectors on the way have changed by then, a long move lets go of the lock and is rehearsed afresh.
 */
@Service
class Moves {

    /** Up to this many steps cost too little to queue for. */
    private static final int LIGHT_STEPS = 8;

    /** After this many, a move is walked under the lock, so that a busy game cannot put it off for ever. */
    private static final int MAX_REHEARSALS = 4;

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

    /** Undoes the write of a move whose rehearsal is out of date. */
    private static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Gives a {@link MoveReply} as JSON. */
    byte[] move(Attempt attempt, String playerId, Order order) {
        List<Direction> steps = order.steps();
        if (steps != null && steps.size() <= LIGHT_STEPS) {
            return rehearseAndRecord(attempt, playerId, order, true);
        }
        String gameId = attempt.caller().gameId();
        long memory = memory(worlds.get(gameId), players.get(gameId, playerId).position(), order);
        return gate.run(memory, () -> {
            for (int rehearsal = 1; ; rehearsal++) {
                try {
                    return rehearseAndRecord(attempt, playerId, order, rehearsal == MAX_REHEARSALS);
                } catch (Overtaken outOfDate) {
                    // Nothing was written, so the move starts again from the game as it is now.
                }
            }
        });
    }

    private byte[] rehearseAndRecord(Attempt attempt, String playerId, Order order, boolean mayWalkLocked) {
        Caller caller = attempt.caller();
        // Read before the receipt is looked for: a retry must not be judged from where its first try ended.
        EditedWorld world = worlds.get(caller.gameId());
        Player player = players.get(caller.gameId(), playerId);
        return games.writeOnce(attempt, () -> {
            Walk rehearsed = walker.walk(world, player, order, caller.isOwner());
            return game -> {
                EditedWorld latest = worlds.of(game);
                Player now = players.get(game.id(), playerId);
                if (rehearsed.holdsIn(latest, now.position())) {
                    return record(game, now, rehearsed);
                }
                if (!mayWalkLocked) {
                    throw new Overtaken();
                }
                return record(game, now, walker.walk(latest, now, order, caller.isOwner()));
            };
        });
    }

    private MoveReply record(Game game, Player player, Walk walk) {
        players.update(game.id(), player.movedTo(walk.position()));
        return MoveReply.of(walk, charts.add(game, player.chartId(), walk.findings()), game.revision());
    }

    /** Goes by the order alone, and reads no terrain. A goal that is too far away is refused later. */
    private static long memory(EditedWorld world, Point start, Order order) {
        Bounds area = Bounds.around(start, Gaze.MAX_RADIUS);
        if (order.to() instanceof Destination.Tile tile) {
            area = area.union(Bounds.around(tile.point(), 0));
        } else if (order.to() instanceof Destination.Feature feature) {
            area = area.union(feature.id().sector().bounds(world.sectorSize()));
        }
        Bounds inReach = Bounds.around(start, Router.MAX_SPAN).intersection(world.extent());
        return COPIES * Gate.sectorBytes(world, area.intersection(inReach));
    }
}
