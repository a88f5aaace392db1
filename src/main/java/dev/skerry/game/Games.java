package dev.skerry.game;

import dev.skerry.platform.database.Transactions;
import dev.skerry.platform.error.ApiException;
import dev.skerry.world.World;
import dev.skerry.world.Worlds;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/**
 * Creates, changes and deletes games. Each write is one transaction that holds the game's lock and is on disk when it
 * returns, so nodes need not know of one another.
 */
@Service
public final class Games {

    private final Transactions transactions;
    private final GameTable table;
    private final Tokens tokens;
    private final Receipts receipts;
    private final Worlds worlds;
    private final Quotas quotas;
    private final JsonMapper json;

    Games(
            Transactions transactions,
            GameTable table,
            Tokens tokens,
            Receipts receipts,
            Worlds worlds,
            Quotas quotas,
            JsonMapper json) {
        this.transactions = transactions;
        this.table = table;
        this.tokens = tokens;
        this.receipts = receipts;
        this.worlds = worlds;
        this.quotas = quotas;
        this.json = json;
    }

    /** Creates a game, which {@code contents} fills in the same transaction. */
    public CreatedGame create(World world, Rules rules, long revision, Consumer<Game> contents) {
        Game game = new Game(Secrets.newId(), world.id(), rules, revision, Game.UNEDITED);
        return transactions.write(() -> {
            if (table.count() >= quotas.games()) {
                throw ApiException.quota("This server holds its limit of " + quotas.games() + " games.");
            }
            worlds.keep(world);
            table.insert(game);
            contents.accept(game);
            return new CreatedGame(game.id(), world.id(), tokens.issue(game.id(), null));
        });
    }

    /** Makes a change, which is given the game at its new revision. Any exception undoes it all. */
    public <T> T write(String gameId, Function<Game, T> change) {
        return transactions.write(() -> change.apply(table.advance(table.lock(gameId))));
    }

    /** As {@link #write}, for a change with no result. */
    public void run(String gameId, Consumer<Game> change) {
        transactions.run(() -> change.accept(table.advance(table.lock(gameId))));
    }

    /**
     * As {@link #write}, but a repeated attempt changes nothing and gets the first one's reply.
     *
     * @param prepare does the slow part before the lock is taken, and gives the change
     * @return the reply as JSON
     */
    public byte[] writeOnce(Attempt attempt, Supplier<Function<Game, ?>> prepare) {
        Optional<byte[]> earlier = receipts.find(attempt);
        if (earlier.isPresent()) {
            // The first try may have committed and still be on its way to the disk.
            return transactions.write(earlier::get);
        }
        Function<Game, ?> change = prepare.get();
        return transactions.write(() -> {
            Game game = table.lock(attempt.caller().gameId());
            return receipts.find(attempt).orElseGet(() -> {
                byte[] reply = json.writeValueAsBytes(change.apply(table.advance(game)));
                receipts.keep(attempt, reply);
                return reply;
            });
        });
    }

    void delete(String gameId) {
        transactions.run(() -> {
            String worldId = table.lock(gameId).worldId();
            table.delete(gameId);
            worlds.release(worldId, () -> table.anyOn(worldId));
        });
    }
}
