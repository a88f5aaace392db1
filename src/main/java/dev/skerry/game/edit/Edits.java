package dev.skerry.game.edit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.game.Game;
import dev.skerry.game.GameCache;
import dev.skerry.game.Quotas;
import dev.skerry.platform.error.ApiException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All of a game's paint and structures at one moment, sorted into sectors. It never changes. */
public final class Edits implements GameCache.Entry {
    static final Edits NONE = new Edits(Game.UNEDITED, 0, Map.of(), List.of());

    private final long stamp;
    private final Map<ChunkPos, PaintedChunk> paint;
    private final List<Structure> structures;
    private final Map<SectorPos, SectorEdits> sectors = new HashMap<>();

    Edits(long stamp, int sectorSize, Map<ChunkPos, PaintedChunk> paint, List<Structure> structures) {
        this.stamp = stamp;
        this.paint = Map.copyOf(paint);
        this.structures = List.copyOf(structures);
        paint.forEach((chunk, painted) -> {
            Bounds bounds = chunk.bounds();
            open(SectorPos.containing(bounds.minX(), bounds.minY(), sectorSize)).add(chunk, painted);
        });
        boxes().forEach(box ->
                box.footprint().sectors(sectorSize).forEach(pos -> open(pos).add(box)));
    }

    /** The chunks that hold any paint. */
    public Map<ChunkPos, PaintedChunk> paint() {
        return paint;
    }

    /** In the order in which they were built. */
    public List<Structure> structures() {
        return structures;
    }

    @Override
    public int bytes() {
        return SectorEdits.BYTES_PER_ITEM
                + sectors.values().stream().mapToInt(SectorEdits::bytes).sum();
    }

    long stamp() {
        return stamp;
    }

    /** Null where the sector is as the world made it. */
    @Nullable
    SectorEdits in(SectorPos pos) {
        return sectors.get(pos);
    }

    Structure structure(String id) {
        return structures.stream()
                .filter(structure -> structure.id().equals(id))
                .findFirst()
                .orElseThrow(
                        () -> ApiException.notFound("structure_not_found", "This game has no structure '" + id + "'.")
                                .at("id"));
    }

    /** Refuses only what has grown, so that a game past a lowered quota can still be cut back. */
    void requireWithin(Quotas quotas, Edits before) {
        if (paint.size() > before.paint.size()) {
            quotas.requirePaintChunks(paint.size());
        }
        if (structures.size() > before.structures.size()) {
            quotas.requireBoxes(
                    boxes().count(),
                    boxes().map(Box::footprint)
                            .mapToLong(tiles -> (long) tiles.width() * tiles.height())
                            .sum());
        }
    }

    private Stream<Box> boxes() {
        return structures.stream().flatMap(structure -> structure.boxes().stream());
    }

    private SectorEdits open(SectorPos pos) {
        return sectors.computeIfAbsent(pos, absent -> new SectorEdits());
    }
}
