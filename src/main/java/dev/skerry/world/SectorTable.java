package dev.skerry.world;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.world.SectorRow.IslandRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.stereotype.Component;

/** The rows of the stored sectors and their islands. Each change must be made inside a transaction. */
@Component
final class SectorTable {
    private static final String OF_WORLD = " WHERE world_id = ?";
    private static final String OF_SECTOR = OF_WORLD + " AND sx = ? AND sy = ?";

    private final JdbcOperations sql;

    SectorTable(JdbcOperations sql) {
        this.sql = sql;
    }

    /** @param checksum as it was when the row was written */
    record Found(SectorRow row, long checksum) {}

    @Nullable
    Found find(SectorKey key) {
        Object[] where = columnsOf(key);
        List<Found> found = sql.query(
                "SELECT terrain, features, checksum FROM sector" + OF_SECTOR,
                (row, number) -> new Found(
                        new SectorRow(key, row.getBytes(1), row.getBytes(2), new ArrayList<>()), row.getLong(3)),
                where);
        if (found.isEmpty()) {
            return null;
        }
        found.get(0)
                .row()
                .islands()
                .addAll(sql.query(
                        "SELECT name, color, land_area, low_x, low_y, shape FROM island" + OF_SECTOR
                                + " ORDER BY place",
                        (row, number) -> new IslandRow(
                                row.getString(1),
                                row.getInt(2),
                                row.getInt(3),
                                new Point(row.getLong(4), row.getLong(5)),
                                row.getBytes(6)),
                        where));
        return found.get(0);
    }

    /** Adds the sectors that are missing, as far as the quota allows, and tells whether all found room. */
    boolean insert(List<SectorRow> sectors, long quota) {
        long used = lockUsage();
        boolean room = true;
        for (SectorRow sector : sectors) {
            if (used + sector.bytes() > quota) {
                room = false;
            } else if (insert(sector)) {
                used += sector.bytes();
            }
        }
        setUsage(used);
        return room;
    }

    void delete(SectorKey key) {
        delete(OF_SECTOR, columnsOf(key));
    }

    void deleteWorld(String worldId) {
        delete(OF_WORLD, worldId);
    }

    private boolean insert(SectorRow sector) {
        String world = sector.key().worldId();
        SectorPos pos = sector.key().pos();
        int added = sql.update(
                "INSERT INTO sector (world_id, sx, sy, bytes, checksum, terrain, features) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                world,
                pos.x(),
                pos.y(),
                sector.bytes(),
                sector.checksum(),
                sector.terrain(),
                sector.features());
        if (added == 0) {
            return false;
        }
        List<Object[]> islands = new ArrayList<>();
        for (IslandRow island : sector.islands()) {
            Point low = island.lowPoint();
            islands.add(new Object[] {
                world,
                pos.x(),
                pos.y(),
                islands.size(),
                island.name(),
                island.color(),
                island.landArea(),
                low.x(),
                low.y(),
                island.shape()
            });
        }
        sql.batchUpdate("""
                INSERT INTO island (world_id, sx, sy, place, name, color, land_area, low_x, low_y, shape)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""", islands);
        return true;
    }

    private void delete(String where, Object... columns) {
        long used = lockUsage();
        long freed = number("SELECT COALESCE(SUM(bytes), 0) FROM sector" + where, columns);
        sql.update("DELETE FROM island" + where, columns);
        sql.update("DELETE FROM sector" + where, columns);
        setUsage(used - freed);
    }

    /** Every change takes this lock first, so that nodes neither overrun the quota nor deadlock. */
    private long lockUsage() {
        return number("SELECT bytes FROM sector_usage FOR UPDATE");
    }

    private void setUsage(long bytes) {
        sql.update("UPDATE sector_usage SET bytes = ?", bytes);
    }

    private long number(String query, Object... columns) {
        return Objects.requireNonNull(sql.queryForObject(query, Long.class, columns));
    }

    private static Object[] columnsOf(SectorKey key) {
        return new Object[] {key.worldId(), key.pos().x(), key.pos().y()};
    }
}
