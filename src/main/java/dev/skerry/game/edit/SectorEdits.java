package dev.skerry.game.edit;

import static dev.skerry.engine.sight.ChunkPos.SIDE;

import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.sight.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The paint and boxes of one sector. {@link Edits} fills it as it is made, and after that it never changes. */
final class SectorEdits {
    /** About what a sector, a chunk or a box weighs in memory, with the maps and lists that hold it. */
    static final int BYTES_PER_ITEM = 250;

    private final Map<ChunkPos, PaintedChunk> paint = new HashMap<>();
    private final List<Box> boxes = new ArrayList<>();

    void add(ChunkPos chunk, PaintedChunk painted) {
        paint.put(chunk, painted);
    }

    void add(Box box) {
        boxes.add(box);
    }

    List<Box> boxes() {
        return boxes;
    }

    int bytes() {
        int runs =
                paint.values().stream().mapToInt(chunk -> chunk.runs().length()).sum();
        return runs + BYTES_PER_ITEM * (1 + paint.size() + boxes.size());
    }

    boolean isSameAs(SectorEdits other) {
        return paint.equals(other.paint) && boxes.equals(other.boxes);
    }

    /** The terrain of the world's ground with the paint on it. */
    byte[] terrainOver(Ground bare) {
        byte[] terrain = paint.isEmpty() ? bare.terrain() : bare.terrain().clone();
        int size = bare.size();
        paint.forEach((chunk, painted) -> {
            int corner = Math.floorMod(chunk.y() * SIDE, size) * size + Math.floorMod(chunk.x() * SIDE, size);
            byte[] tiles = painted.tiles();
            for (int i = 0; i < tiles.length; i++) {
                if (tiles[i] != PaintedChunk.BARE) {
                    terrain[corner + i / SIDE * size + i % SIDE] = tiles[i];
                }
            }
        });
        return terrain;
    }
}
