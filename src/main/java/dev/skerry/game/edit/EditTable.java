package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.game.Game;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of paint and structures. */
@Component
final class EditTable {

    /** A box is stored as minX, minY, maxX and maxY in eight bytes each, then minZ and maxZ in one each. */
    private static final int BOX_BYTES = 4 * Long.BYTES + 2;

    private final JdbcClient sql;
    private final JdbcOperations batches;

    EditTable(JdbcClient sql, JdbcOperations batches) {
        this.sql = sql;
        this.batches = batches;
    }

    Map<ChunkPos, PaintedChunk> paint(String gameId) {
        Map<ChunkPos, PaintedChunk> paint = new HashMap<>();
        sql.sql("SELECT chunk_x, chunk_y, runs FROM game_paint WHERE game_id = ?")
                .param(gameId)
                .query(row -> {
                    paint.put(new ChunkPos(row.getLong(1), row.getLong(2)), new PaintedChunk(row.getString(3)));
                });
        return paint;
    }

    List<Structure> structures(String gameId) {
        return sql.sql("SELECT id, boxes FROM game_structure WHERE game_id = ? ORDER BY place")
                .param(gameId)
                .query((row, number) -> new Structure(row.getString("id"), unpack(row.getBytes("boxes"))))
                .list();
    }

    /** Writes the rows in which two states of a game's edits differ. */
    void update(Game game, Edits before, Edits after) {
        batches.batchUpdate(
                "DELETE FROM game_paint WHERE game_id = ? AND chunk_y = ? AND chunk_x = ?",
                paintOnlyIn(before, after)
                        .map(paint -> new Object[] {
                            game.id(), paint.getKey().y(), paint.getKey().x()
                        })
                        .toList());
        batches.batchUpdate(
                "INSERT INTO game_paint (game_id, chunk_y, chunk_x, runs) VALUES (?, ?, ?, ?)",
                paintOnlyIn(after, before)
                        .map(paint -> new Object[] {
                            game.id(),
                            paint.getKey().y(),
                            paint.getKey().x(),
                            paint.getValue().runs()
                        })
                        .toList());
        batches.batchUpdate(
                "DELETE FROM game_structure WHERE game_id = ? AND id = ?",
                structuresOnlyIn(before, after).stream()
                        .map(removed -> new Object[] {game.id(), removed.id()})
                        .toList());
        // Places end at the revision, so that whatever a later write builds sorts after these.
        List<Structure> built = structuresOnlyIn(after, before);
        List<Object[]> rows = new ArrayList<>();
        for (Structure structure : built) {
            long place = game.revision() - built.size() + rows.size() + 1;
            rows.add(new Object[] {game.id(), structure.id(), place, pack(structure.boxes())});
        }
        batches.batchUpdate("INSERT INTO game_structure (game_id, id, place, boxes) VALUES (?, ?, ?, ?)", rows);
    }

    private static Stream<Map.Entry<ChunkPos, PaintedChunk>> paintOnlyIn(Edits these, Edits others) {
        return these.paint().entrySet().stream()
                .filter(paint -> !paint.getValue().equals(others.paint().get(paint.getKey())));
    }

    private static List<Structure> structuresOnlyIn(Edits these, Edits others) {
        Set<String> ids = others.structures().stream().map(Structure::id).collect(Collectors.toSet());
        return these.structures().stream()
                .filter(structure -> !ids.contains(structure.id()))
                .toList();
    }

    private static byte[] pack(List<Box> boxes) {
        ByteBuffer bytes = ByteBuffer.allocate(boxes.size() * BOX_BYTES);
        for (Box box : boxes) {
            Bounds tiles = box.footprint();
            bytes.putLong(tiles.minX()).putLong(tiles.minY());
            bytes.putLong(tiles.maxX()).putLong(tiles.maxY());
            bytes.put((byte) box.minZ()).put((byte) box.maxZ());
        }
        return bytes.array();
    }

    private static List<Box> unpack(byte[] packed) {
        List<Box> boxes = new ArrayList<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(packed); bytes.hasRemaining(); ) {
            Bounds tiles = new Bounds(bytes.getLong(), bytes.getLong(), bytes.getLong(), bytes.getLong());
            boxes.add(new Box(tiles, bytes.get(), bytes.get()));
        }
        return boxes;
    }
}
