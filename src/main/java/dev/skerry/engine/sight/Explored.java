package dev.skerry.engine.sight;

import static dev.skerry.engine.sight.ChunkPos.SIDE;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongBinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A set of tiles anywhere in the world, such as those that a player has explored. It never changes. Each chunk that
 * holds any of them is 64 rows of 64 bits, the lowest bit being the westernmost tile.
 */
public final class Explored {
    public static final Explored EMPTY = new Explored(Map.of());

    /** The length of a chunk as {@link #bytes} gives it. */
    public static final int CHUNK_BYTES = SIDE * Long.BYTES;

    private static final long[] NO_TILES = new long[SIDE];

    private final Map<ChunkPos, long[]> chunks;

    private Explored(Map<ChunkPos, long[]> chunks) {
        this.chunks = chunks;
    }

    public static Explored of(Shape shape) {
        return new Builder().add(shape).build();
    }

    public boolean isEmpty() {
        return chunks.isEmpty();
    }

    public boolean contains(Point tile) {
        long row = rows(ChunkPos.containing(tile.x(), tile.y()))[Math.floorMod(tile.y(), SIDE)];
        return (row >>> Math.floorMod(tile.x(), SIDE) & 1) != 0;
    }

    public boolean touches(ChunkPos chunk) {
        return chunks.containsKey(chunk);
    }

    public int chunkCount() {
        return chunks.size();
    }

    /** The chunks that hold any tile, in reading order. */
    public List<ChunkPos> chunks() {
        return chunks.keySet().stream().sorted().toList();
    }

    /** One chunk as a bit a tile in reading order, each byte's lowest bit first. */
    public byte[] bytes(ChunkPos chunk) {
        ByteBuffer buffer = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asLongBuffer().put(rows(chunk));
        return buffer.array();
    }

    public long tileCount() {
        return chunks.values().stream()
                .flatMapToLong(Arrays::stream)
                .map(Long::bitCount)
                .sum();
    }

    /** A sum over the tiles, so the checksums of two sets that share no tile add up to that of their union. */
    public long checksum() {
        long sum = 0;
        for (var chunk : chunks.entrySet()) {
            long weight = chunk.getKey().hashCode();
            for (long row : chunk.getValue()) {
                weight = nextWeight(weight);
                sum += weight * (row >>> Integer.SIZE);
                weight = nextWeight(weight);
                sum += weight * Integer.toUnsignedLong((int) row);
            }
        }
        return sum;
    }

    public Explored union(Explored other) {
        Map<ChunkPos, long[]> all = new HashMap<>(chunks);
        all.putAll(other.combine(this, (theirs, mine) -> theirs | mine).chunks);
        return new Explored(all);
    }

    public Explored minus(Explored other) {
        return combine(other, (mine, theirs) -> mine & ~theirs);
    }

    /** Takes time by the size of this set, however large the other is. */
    public Explored intersection(Explored other) {
        return combine(other, (mine, theirs) -> mine & theirs);
    }

    public Explored within(Bounds area) {
        Builder rectangle = new Builder();
        for (ChunkPos chunk : ChunkPos.covering(area)) {
            if (touches(chunk)) {
                Bounds part = chunk.bounds().intersection(area);
                int top = Math.floorMod(part.minY(), SIDE);
                Arrays.fill(rectangle.rows(chunk), top, top + part.height(), bits(part.minX(), part.maxX()));
            }
        }
        return rectangle.build().intersection(this);
    }

    /** The smallest rectangle round the tiles that lie in an area, or null if none does. */
    public @Nullable Bounds boundsWithin(Bounds area) {
        Bounds all = null;
        for (var chunk : within(area).chunks.entrySet()) {
            long[] rows = chunk.getValue();
            long columns = Arrays.stream(rows).reduce(0, (a, b) -> a | b);
            int top = 0;
            int bottom = SIDE - 1;
            while (rows[top] == 0) {
                top++;
            }
            while (rows[bottom] == 0) {
                bottom--;
            }
            Bounds whole = chunk.getKey().bounds();
            Bounds part = new Bounds(
                    whole.minX() + Long.numberOfTrailingZeros(columns),
                    whole.minY() + top,
                    whole.maxX() - Long.numberOfLeadingZeros(columns),
                    whole.minY() + bottom);
            all = all == null ? part : all.union(part);
        }
        return all;
    }

    /** The same tiles as runs. They must be close enough together to fit a {@link Shape}. */
    public Shape shape() {
        Shape.Builder shape = new Shape.Builder();
        forEachRun(shape::add);
        return shape.build();
    }

    /** Visits the tiles in reading order, as runs that also end where a chunk does. */
    public void forEachRun(Shape.RunConsumer consumer) {
        var bands = chunks().stream().collect(Collectors.groupingBy(ChunkPos::y, TreeMap::new, Collectors.toList()));
        for (List<ChunkPos> band : bands.values()) {
            for (int y = 0; y < SIDE; y++) {
                for (ChunkPos chunk : band) {
                    visitRuns(consumer, chunk.y() * SIDE + y, chunk.x() * SIDE, rows(chunk)[y]);
                }
            }
        }
    }

    private static void visitRuns(Shape.RunConsumer consumer, long y, long left, long row) {
        long firsts = row & ~(row << 1);
        long lasts = row & ~(row >>> 1);
        for (; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
            consumer.accept(y, left + Long.numberOfTrailingZeros(firsts), left + Long.numberOfTrailingZeros(lasts));
        }
    }

    /** Combines the two sets row by row, in the chunks of this one alone. */
    private Explored combine(Explored other, LongBinaryOperator operator) {
        Builder result = new Builder();
        chunks.forEach((chunk, mine) -> {
            long[] theirs = other.rows(chunk);
            Arrays.setAll(result.rows(chunk), y -> operator.applyAsLong(mine[y], theirs[y]));
        });
        return result.build();
    }

    private long[] rows(ChunkPos chunk) {
        return Objects.requireNonNullElse(chunks.get(chunk), NO_TILES);
    }

    /** The bits of a run that lies within one chunk. */
    private static long bits(long firstX, long lastX) {
        return (-1L << Math.floorMod(firstX, SIDE)) & (-1L >>> (SIDE - 1 - Math.floorMod(lastX, SIDE)));
    }

    private static long nextWeight(long weight) {
        return (weight ^ weight >>> 29) * 0xBF58476D1CE4E5B9L + 1;
    }

    /** Collects tiles in any order. */
    public static final class Builder {
        private Map<ChunkPos, long[]> chunks = new HashMap<>();

        public Builder add(Shape shape) {
            shape.forEachRun((y, firstX, lastX) -> {
                for (long x = firstX; x <= lastX; x = (x | (SIDE - 1)) + 1) {
                    rows(ChunkPos.containing(x, y))[Math.floorMod(y, SIDE)] |= bits(x, Math.min(lastX, x | (SIDE - 1)));
                }
            });
            return this;
        }

        /** Sets a whole chunk from what {@link Explored#bytes} gave. */
        public Builder put(ChunkPos chunk, byte[] bytes) {
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(rows(chunk));
            return this;
        }

        /** Hands over the tiles collected, and starts again with none. */
        public Explored build() {
            chunks.values().removeIf(rows -> Arrays.equals(rows, NO_TILES));
            Explored mask = new Explored(chunks);
            chunks = new HashMap<>();
            return mask;
        }

        private long[] rows(ChunkPos chunk) {
            return chunks.computeIfAbsent(chunk, absent -> new long[SIDE]);
        }
    }
}
