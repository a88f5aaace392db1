package dev.skerry.game.edit;

import dev.skerry.game.Game;
import dev.skerry.game.GameCache;
import dev.skerry.game.GameTable;
import dev.skerry.platform.database.Transactions;
import dev.skerry.world.World;
import dev.skerry.world.Worlds;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Gives each game's world as it is now. */
@Service
public final class EditedWorlds {

    private final Transactions transactions;
    private final GameTable games;
    private final EditTable table;
    private final Worlds worlds;
    private final GameCache cache;

    EditedWorlds(Transactions transactions, GameTable games, EditTable table, Worlds worlds, GameCache cache) {
        this.transactions = transactions;
        this.games = games;
        this.table = table;
        this.worlds = worlds;
        this.cache = cache;
    }

    /** Takes one query, unless the game's edits have to be read. */
    public EditedWorld get(String gameId) {
        Game game = games.get(gameId);
        Edits edits = game.editStamp() == Game.UNEDITED ? Edits.NONE : cache.peek(Edits.class, gameId);
        return edits != null && edits.stamp() == game.editStamp()
                ? new EditedWorld(game, worlds.get(game.worldId()), edits, cache)
                : read(gameId, Function.identity());
    }

    /** Gives a reader the world, in a snapshot of the database that its own queries share. */
    public <T> T read(String gameId, Function<EditedWorld, T> reader) {
        return transactions.read(() -> reader.apply(of(games.get(gameId))));
    }

    /** The world of a game whose row was read in the caller's snapshot, or is locked by the caller. */
    public EditedWorld of(Game game) {
        World world = worlds.get(game.worldId());
        Edits edits = game.editStamp() == Game.UNEDITED
                ? Edits.NONE
                : cache.get(
                        Edits.class,
                        game.id(),
                        cached -> cached.stamp() == game.editStamp(),
                        stale -> new Edits(
                                game.editStamp(),
                                world.sectorSize(),
                                table.paint(game.id()),
                                table.structures(game.id())));
        return new EditedWorld(game, world, edits, cache);
    }
}
