package dev.skerry.world;

import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of the stored worlds. */
@Component
final class WorldTable {
    private final JdbcClient sql;

    WorldTable(JdbcClient sql) {
        this.sql = sql;
    }

    Optional<WorldSpec> find(String id) {
        return sql.sql("SELECT * FROM world WHERE id = ?")
                .param(id)
                .query(WorldTable::spec)
                .optional();
    }

    /** Up to {@code limit} worlds whose ids sort after the given one, in that order. */
    List<WorldSpec> page(String after, int limit) {
        return sql.sql("SELECT * FROM world WHERE id > ? ORDER BY id LIMIT ?")
                .params(after, limit)
                .query(WorldTable::spec)
                .list();
    }

    long count() {
        return sql.sql("SELECT COUNT(*) FROM world").query(Long.class).single();
    }

    /** Locks the row, and tells whether there is one. */
    boolean lock(String id) {
        return sql.sql("SELECT id FROM world WHERE id = ? FOR UPDATE")
                .param(id)
                .query(String.class)
                .optional()
                .isPresent();
    }

    void pin(String id) {
        sql.sql("UPDATE world SET pinned = TRUE WHERE id = ? AND NOT pinned")
                .param(id)
                .update();
    }

    void deleteUnlessPinned(String id) {
        sql.sql("DELETE FROM world WHERE id = ? AND NOT pinned").param(id).update();
    }

    /** Adds the row unless it is there. */
    void insert(String id, WorldSpec spec) {
        Settings settings = spec.settings();
        sql.sql("""
                        INSERT INTO world (id, seed, generator_version, sector_size, sea_level, moisture, rivers,
                                           min_island_size, tiles_per_town)
                        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""")
                .params(id, spec.seed(), spec.generatorVersion())
                .params(settings.size(), settings.seaLevel(), settings.moisture(), settings.rivers())
                .params(settings.minIslandSize(), settings.tilesPerTown())
                .update();
    }

    boolean delete(String id) {
        return sql.sql("DELETE FROM world WHERE id = ?").param(id).update() > 0;
    }

    private static WorldSpec spec(ResultSet row, int number) throws SQLException {
        Settings settings = new Settings(
                row.getInt("sector_size"),
                row.getInt("sea_level"),
                row.getInt("moisture"),
                row.getBoolean("rivers"),
                row.getInt("min_island_size"),
                row.getInt("tiles_per_town"));
        return new WorldSpec(row.getString("seed"), settings, row.getInt("generator_version"));
    }
}
