package dev.skerry.game.fog;

import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.engine.sight.Explored;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of charts, their fog and their discoveries. */
@Component
final class ChartTable {

    private final JdbcClient sql;
    private final JdbcOperations batches;

    ChartTable(JdbcClient sql, JdbcOperations batches) {
        this.sql = sql;
        this.batches = batches;
    }

    /** What all the charts of a game hold. */
    record Totals(long chunks, long discoveries) {}

    Chart get(long id) {
        return sql.sql("SELECT * FROM game_chart WHERE id = ?")
                .param(id)
                .query((row, number) -> new Chart(
                        id,
                        row.getLong("tile_count"),
                        row.getLong("checksum"),
                        row.getInt("chunk_count"),
                        row.getInt("discovery_count")))
                .single();
    }

    Optional<Long> anyOf(String gameId) {
        return sql.sql("SELECT id FROM game_chart WHERE game_id = ? LIMIT 1")
                .param(gameId)
                .query(Long.class)
                .optional();
    }

    Totals totals(String gameId) {
        return sql.sql("SELECT SUM(chunk_count), SUM(discovery_count) FROM game_chart WHERE game_id = ?")
                .param(gameId)
                .query((row, number) -> new Totals(row.getLong(1), row.getLong(2)))
                .single();
    }

    void insert(String gameId, long id) {
        sql.sql("INSERT INTO game_chart (id, game_id) VALUES (?, ?)")
                .params(id, gameId)
                .update();
    }

    void update(Chart chart) {
        sql.sql("UPDATE game_chart SET tile_count = ?, checksum = ?, chunk_count = ?, discovery_count = ? WHERE id = ?")
                .params(chart.tileCount(), chart.checksum(), chart.chunkCount(), chart.discoveryCount(), chart.id())
                .update();
    }

    void delete(long id) {
        sql.sql("DELETE FROM game_chart WHERE id = ?").param(id).update();
    }

    /** The chunks that have changed since the chart held so many tiles. */
    Explored fogSince(long id, long tileCount) {
        Explored.Builder fog = new Explored.Builder();
        sql.sql("SELECT chunk_x, chunk_y, tiles FROM game_fog WHERE chart_id = ? AND changed_at > ?")
                .params(id, tileCount)
                .query(into(fog));
        return fog.build();
    }

    /** Just these chunks, each found by its key, so that the time taken does not depend on the others. */
    Explored fogIn(long id, List<ChunkPos> chunks) {
        Explored.Builder fog = new Explored.Builder();
        for (ChunkPos chunk : chunks) {
            sql.sql("SELECT chunk_x, chunk_y, tiles FROM game_fog WHERE chart_id = ? AND chunk_y = ? AND chunk_x = ?")
                    .params(id, chunk.y(), chunk.x())
                    .query(into(fog));
        }
        return fog.build();
    }

    /** Writes some chunks of the fog, given those that are stored already. */
    void putFog(Chart chart, Explored fog, List<ChunkPos> chunks, Explored stored) {
        List<Object[]> changed = new ArrayList<>();
        List<Object[]> added = new ArrayList<>();
        for (ChunkPos chunk : chunks) {
            Object[] row = {chart.tileCount(), fog.bytes(chunk), chart.id(), chunk.y(), chunk.x()};
            (stored.touches(chunk) ? changed : added).add(row);
        }
        batches.batchUpdate(
                "UPDATE game_fog SET changed_at = ?, tiles = ? WHERE chart_id = ? AND chunk_y = ? AND chunk_x = ?",
                changed);
        batches.batchUpdate(
                "INSERT INTO game_fog (changed_at, tiles, chart_id, chunk_y, chunk_x) VALUES (?, ?, ?, ?, ?)", added);
    }

    boolean hasDiscovered(long id, FeatureId feature) {
        return sql.sql("SELECT place FROM game_discovery WHERE chart_id = ? AND feature_id = ?")
                .params(id, feature.toString())
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    /** In the order of discovery. */
    List<FeatureId> discoveries(long id) {
        return sql.sql("SELECT feature_id FROM game_discovery WHERE chart_id = ? ORDER BY place")
                .param(id)
                .query((row, number) -> FeatureId.parse(row.getString(1)).orElseThrow())
                .list();
    }

    /** Lists features after those that the chart counts. */
    void addDiscoveries(Chart chart, List<FeatureId> features) {
        batches.batchUpdate(
                "INSERT INTO game_discovery (chart_id, feature_id, place) VALUES (?, ?, ?)",
                IntStream.range(0, features.size())
                        .mapToObj(
                                i -> new Object[] {chart.id(), features.get(i).toString(), chart.discoveryCount() + i})
                        .toList());
    }

    private static RowCallbackHandler into(Explored.Builder fog) {
        return row -> fog.put(new ChunkPos(row.getLong(1), row.getLong(2)), row.getBytes(3));
    }
}
