package dev.skerry.world;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.FeatureId.Kind;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.model.Town;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link FeatureWriter} packed. */
final class FeatureReader {
    private final DataInputStream in;
    private final SectorPos pos;
    private final Bounds bounds;

    FeatureReader(SectorKey key, byte[] features) {
        this.in = new DataInputStream(new ByteArrayInputStream(features));
        this.pos = key.pos();
        this.bounds = pos.bounds(key.spec().settings().size());
    }

    private interface Reading<T> {
        T read(FeatureId id) throws IOException;
    }

    SectorContents read(byte[] terrain, List<Island> islands) throws IOException {
        return new SectorContents(
                SectorKind.valueOf(in.readUTF()),
                in.readBoolean(),
                in.readInt(),
                terrain,
                islands,
                list(Kind.TOWN, id -> new Town(id, in.readUTF(), id(Kind.ISLAND), point(), point())),
                list(Kind.DOCK, id -> new Dock(id, in.readUTF(), id(Kind.ISLAND), point())),
                list(Kind.ROAD, id -> new Road(id, id(Kind.ISLAND), roadEnd(), roadEnd(), trail())),
                list(Kind.RIVER, id -> new River(id, id(Kind.ISLAND), trail())));
    }

    private <T> List<T> list(Kind kind, Reading<T> reading) throws IOException {
        List<T> things = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            things.add(reading.read(new FeatureId(kind, pos, things.size())));
        }
        return things;
    }

    private FeatureId id(Kind kind) throws IOException {
        return new FeatureId(kind, pos, in.readInt());
    }

    private FeatureId roadEnd() throws IOException {
        return id(in.readBoolean() ? Kind.TOWN : Kind.DOCK);
    }

    private Trail trail() throws IOException {
        return new Trail(point(), in.readNBytes(in.readInt()));
    }

    private Point point() throws IOException {
        return new Point(bounds.minX() + in.readShort(), bounds.minY() + in.readShort());
    }
}
