package dev.skerry.game.edit;

import static dev.skerry.engine.sight.ChunkPos.SIDE;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.sight.ChunkPos;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Paint for every tile of a rectangle. */
final class Patch {
    private final Bounds area;
    private final byte[][] rows;

    /** Takes over rows of terrain codes and {@link PaintedChunk#BARE}. */
    Patch(Bounds area, byte[][] rows) {
        this.area = area;
        this.rows = rows;
    }

    /** The patch that takes all paint off. */
    static Patch bare(Bounds area) {
        byte[] row = new byte[area.width()];
        Arrays.fill(row, PaintedChunk.BARE);
        byte[][] rows = new byte[area.height()][];
        Arrays.fill(rows, row);
        return new Patch(area, rows);
    }

    Bounds area() {
        return area;
    }

    /** A game's paint once this patch is laid over it. */
    Map<ChunkPos, PaintedChunk> over(Map<ChunkPos, PaintedChunk> before) {
        Map<ChunkPos, PaintedChunk> after = new HashMap<>(before);
        for (ChunkPos chunk : ChunkPos.covering(area)) {
            byte[] tiles = before.getOrDefault(chunk, PaintedChunk.BLANK).tiles();
            Bounds part = chunk.bounds().intersection(area);
            for (long y = part.minY(); y <= part.maxY(); y++) {
                int to = Math.floorMod(y, SIDE) * SIDE + Math.floorMod(part.minX(), SIDE);
                System.arraycopy(
                        rows[(int) (y - area.minY())], (int) (part.minX() - area.minX()), tiles, to, part.width());
            }
            after.put(chunk, PaintedChunk.of(tiles));
        }
        after.values().removeIf(PaintedChunk.BLANK::equals);
        return after;
    }
}
