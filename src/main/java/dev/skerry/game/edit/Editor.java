package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.game.Game;
import dev.skerry.game.GameCache;
import dev.skerry.game.GameTable;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.Quotas;
import dev.skerry.game.Rules;
import dev.skerry.game.Secrets;
import dev.skerry.platform.error.ApiException;
import dev.skerry.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Service;

/** Changes a game's paint and structures. */
@Service
public final class Editor {

    private final EditedWorlds worlds;
    private final EditTable table;
    private final GameTable games;
    private final PlayerTable players;
    private final GameCache cache;
    private final Quotas quotas;

    Editor(EditedWorlds worlds, EditTable table, GameTable games, PlayerTable players, GameCache cache, Quotas quotas) {
        this.worlds = worlds;
        this.table = table;
        this.games = games;
        this.players = players;
        this.cache = cache;
        this.quotas = quotas;
    }

    /** A world with the edits of a save, to be looked at before there is a game to hold them. */
    public EditedWorld draft(World world, Map<ChunkPos, PaintedChunk> paint, List<Structure> structures) {
        Edits edits = checked(world, Edits.NONE, paint, structures);
        Game unborn = new Game(Secrets.newId(), world.id(), Rules.DEFAULT, 0, edits.stamp());
        return new EditedWorld(unborn, world, edits, cache);
    }

    /** Gives a new game the edits of a draft, within the transaction that creates it. */
    public void restore(Game game, EditedWorld draft) {
        store(game, Edits.NONE, draft.edits());
    }

    /** Readies the change that lays a patch. Like the two below, it is applied with the game locked. */
    Function<Game, Revision> paint(EditedWorld recent, Patch patch) {
        return guarded(
                recent, patch.area(), edits -> checked(recent, edits, patch.over(edits.paint()), edits.structures()));
    }

    Function<Game, Revision> build(EditedWorld recent, Structure structure) {
        return guarded(recent, structure.footprint(), edits -> {
            List<Structure> structures = new ArrayList<>(edits.structures());
            structures.add(structure);
            return checked(recent, edits, edits.paint(), structures);
        });
    }

    Function<Game, Revision> demolish(String id) {
        return game -> {
            EditedWorld world = worlds.of(game);
            Edits edits = world.edits();
            List<Structure> structures = new ArrayList<>(edits.structures());
            structures.remove(edits.structure(id));
            return store(game, edits, checked(world, edits, edits.paint(), structures));
        };
    }

    /** An edit that is refused if it blocks a player in its area. Their sectors are built now, before the lock. */
    private Function<Game, Revision> guarded(EditedWorld recent, Bounds area, UnaryOperator<Edits> edit) {
        playersIn(recent.game(), area)
                .forEach(player -> recent.sector(SectorPos.containing(player.position(), recent.sectorSize())));
        return game -> {
            EditedWorld before = worlds.of(game);
            EditedWorld after = before.with(edit.apply(before.edits()));
            for (Player player : playersIn(game, area)) {
                if (!after.hasRoomAt(player.position())) {
                    throw wouldBlock(player);
                }
            }
            return store(game, before.edits(), after.edits());
        };
    }

    private Edits checked(
            TerrainView world, Edits before, Map<ChunkPos, PaintedChunk> paint, List<Structure> structures) {
        Edits edits = new Edits(Secrets.newStamp(), world.sectorSize(), paint, structures);
        edits.requireWithin(quotas, before);
        return edits;
    }

    private Revision store(Game game, Edits before, Edits after) {
        table.update(game, before, after);
        games.setEditStamp(game.id(), after.stamp());
        // If this write is rolled back, no row ever has this stamp, and the entry is never used.
        cache.put(game.id(), after);
        return new Revision(game.revision());
    }

    private List<Player> playersIn(Game game, Bounds area) {
        return players.all(game.id()).stream()
                .filter(player -> area.contains(player.position()))
                .toList();
    }

    private static ApiException wouldBlock(Player player) {
        Point at = player.position();
        return ApiException.conflict(
                "player_blocked",
                "This would leave player " + player.id() + " (" + player.name() + ") on a blocked tile at " + at.x()
                        + "," + at.y() + ". Move the player first.");
    }
}
