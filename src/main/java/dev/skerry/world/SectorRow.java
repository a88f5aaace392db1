package dev.skerry.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.ShapeCodec;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** A sector as the database holds it: one row, and one for each island. */
@SuppressWarnings("ArrayRecordComponent") // Rows are carried, never compared.
record SectorRow(SectorKey key, byte[] terrain, byte[] features, List<IslandRow> islands) {

    /** A row's key, its index entry and their share of a page. */
    private static final int ROW_OVERHEAD = 200;

    /** Both databases keep old versions of pages for a while, and leave pages partly empty. */
    private static final int DISK_BYTES_PER_BYTE = 2;

    record IslandRow(String name, int color, int landArea, Point lowPoint, byte[] shape) {}

    static SectorRow pack(SectorKey key, SectorContents sector) {
        List<IslandRow> islands = sector.islands().stream()
                .map(island -> new IslandRow(
                        island.name(),
                        island.color(),
                        island.landArea(),
                        island.lowPoint(),
                        ShapeCodec.pack(island.shape())))
                .toList();
        return new SectorRow(key, TerrainRuns.pack(sector.terrain()), FeatureWriter.pack(key, sector), islands);
    }

    SectorContents unpack() throws IOException {
        List<Island> unpacked = new ArrayList<>();
        for (IslandRow row : islands) {
            FeatureId id = new FeatureId(FeatureId.Kind.ISLAND, key.pos(), unpacked.size());
            unpacked.add(new Island(
                    id, row.name(), row.color(), ShapeCodec.unpack(row.shape()), row.landArea(), row.lowPoint()));
        }
        int side = key.spec().settings().size();
        return new FeatureReader(key, features).read(TerrainRuns.unpack(terrain, side * side), unpacked);
    }

    /** What these rows count against the disk quota. */
    int bytes() {
        int shapes = islands.stream()
                .mapToInt(island -> ROW_OVERHEAD + island.shape().length)
                .sum();
        return DISK_BYTES_PER_BYTE * (ROW_OVERHEAD + terrain.length + features.length + shapes);
    }

    long checksum() {
        CRC32 sum = new CRC32();
        sum.update(terrain);
        sum.update(features);
        for (IslandRow island : islands) {
            Point low = island.lowPoint();
            sum.update((island.name() + ":" + island.color() + ":" + island.landArea() + ":" + low.x() + ":" + low.y())
                    .getBytes(UTF_8));
            sum.update(island.shape());
        }
        return sum.getValue();
    }
}
