package dev.skerry.game.fog;

import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.Game;
import dev.skerry.game.GameCache;
import dev.skerry.game.Quotas;
import dev.skerry.game.Secrets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Keeps what players have explored and discovered. Every call needs the game's lock or a snapshot of it. */
@Service
public final class Charts {

    private static final int BYTES_PER_CHUNK = Explored.CHUNK_BYTES + 100;

    private final ChartTable table;
    private final GameCache cache;
    private final Quotas quotas;

    Charts(ChartTable table, GameCache cache, Quotas quotas) {
        this.table = table;
        this.cache = cache;
        this.quotas = quotas;
    }

    /** Tiles and features, as seen on a walk or as held by a chart. */
    public record Findings(Explored tiles, List<FeatureId> features) {
        public static final Findings NONE = new Findings(Explored.EMPTY, List.of());
    }

    private record CachedFog(Explored tiles, long tileCount, long checksum) implements GameCache.Entry {
        boolean matches(Chart chart) {
            return tileCount == chart.tileCount() && checksum == chart.checksum();
        }

        CachedFog plus(Explored chunks) {
            Explored added = chunks.minus(tiles);
            return new CachedFog(tiles.union(added), tileCount + added.tileCount(), checksum + added.checksum());
        }

        @Override
        public int bytes() {
            return BYTES_PER_CHUNK * (1 + tiles.chunkCount());
        }
    }

    /** The chart for a new player: the party's where fog is shared, else a blank one. */
    public long open(Game game) {
        return shared(game).orElseGet(() -> {
            long id = Secrets.newStamp();
            table.insert(game.id(), id);
            return id;
        });
    }

    /** The party's chart, which a game with shared fog has from its first player on. */
    public Optional<Long> shared(Game game) {
        return game.rules().sharedFog() ? table.anyOf(game.id()) : Optional.empty();
    }

    /** Drops the chart of a player who leaves, unless it is the party's. */
    public void close(Game game, long id) {
        if (!game.rules().sharedFog()) {
            table.delete(id);
        }
    }

    public long tileCount(long id) {
        return table.get(id).tileCount();
    }

    /** All the explored tiles. Only the chunks that changed since this node last looked are read. */
    public Explored explored(long id) {
        Chart chart = table.get(id);
        return cache.get(CachedFog.class, id, cached -> cached.matches(chart), stale -> catchUp(chart, stale))
                .tiles();
    }

    /** In the order of discovery. */
    public List<FeatureId> discoveries(long id) {
        return table.discoveries(id);
    }

    public boolean hasDiscovered(long id, FeatureId feature) {
        return table.hasDiscovered(id, feature);
    }

    /** Adds to a chart, and gives the part that is new to it. The work depends only on how much is added. */
    public Findings add(Game game, long id, Findings seen) {
        Chart before = table.get(id);
        Explored known = table.fogIn(
                id, before.chunkCount() == 0 ? List.of() : seen.tiles().chunks());
        Explored tiles = seen.tiles().minus(known);
        List<FeatureId> features = seen.features().stream()
                .filter(feature -> before.discoveryCount() == 0 || !table.hasDiscovered(id, feature))
                .toList();
        if (tiles.isEmpty() && features.isEmpty()) {
            return Findings.NONE;
        }
        Explored merged = known.union(tiles);
        int newChunks = merged.chunkCount() - known.chunkCount();
        if (newChunks > 0 || !features.isEmpty()) {
            ChartTable.Totals totals = table.totals(game.id());
            quotas.requireCharted(totals.chunks() + newChunks, totals.discoveries() + features.size());
        }
        Chart after = new Chart(
                id,
                before.tileCount() + tiles.tileCount(),
                before.checksum() + tiles.checksum(),
                before.chunkCount() + newChunks,
                before.discoveryCount() + features.size());
        table.update(after);
        table.putFog(after, merged, tiles.chunks(), known);
        table.addDiscoveries(before, features);
        return new Findings(tiles, features);
    }

    private CachedFog catchUp(Chart chart, @Nullable CachedFog stale) {
        if (stale != null) {
            CachedFog caughtUp = stale.plus(table.fogSince(chart.id(), stale.tileCount()));
            if (caughtUp.matches(chart)) {
                return caughtUp;
            }
        }
        return new CachedFog(table.fogSince(chart.id(), 0), chart.tileCount(), chart.checksum());
    }
}
