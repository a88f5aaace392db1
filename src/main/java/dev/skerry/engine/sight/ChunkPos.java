package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import java.util.ArrayList;
import java.util.List;

/**
 * A square of 64 x 64 tiles, the unit in which fog and paint are kept. Chunk (x, y) starts at tile (x * 64, y * 64),
 * so it lies in one sector. Chunks sort in reading order.
 */
public record ChunkPos(long x, long y) implements Comparable<ChunkPos> {

    public static final int SIDE = Long.SIZE;

    public static ChunkPos containing(long tileX, long tileY) {
        return new ChunkPos(Math.floorDiv(tileX, SIDE), Math.floorDiv(tileY, SIDE));
    }

    /** The chunks that a rectangle touches, in reading order. */
    public static List<ChunkPos> covering(Bounds area) {
        ChunkPos first = containing(area.minX(), area.minY());
        ChunkPos last = containing(area.maxX(), area.maxY());
        List<ChunkPos> chunks = new ArrayList<>();
        for (long y = first.y; y <= last.y; y++) {
            for (long x = first.x; x <= last.x; x++) {
                chunks.add(new ChunkPos(x, y));
            }
        }
        return chunks;
    }

    public Bounds bounds() {
        return Bounds.ofSize(x * SIDE, y * SIDE, SIDE, SIDE);
    }

    @Override
    public int compareTo(ChunkPos other) {
        return y != other.y ? Long.compare(y, other.y) : Long.compare(x, other.x);
    }

    /** Spreads the bits, since a record's own hash collides all over a small grid. */
    @Override
    public int hashCode() {
        return Long.hashCode(x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL);
    }
}
