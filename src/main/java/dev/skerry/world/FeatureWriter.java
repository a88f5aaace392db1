package dev.skerry.world;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Town;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Packs a sector's towns, docks, roads and rivers. Databases keep these bytes, and {@link FeatureReader} reads them. */
final class FeatureWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Bounds bounds;

    private FeatureWriter(Bounds bounds) {
        this.bounds = bounds;
    }

    static byte[] pack(SectorKey key, SectorContents sector) {
        FeatureWriter writer =
                new FeatureWriter(key.pos().bounds(key.spec().settings().size()));
        try {
            writer.write(sector);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return writer.bytes.toByteArray();
    }

    private void write(SectorContents sector) throws IOException {
        out.writeUTF(sector.kind().name());
        out.writeBoolean(sector.raised());
        out.writeInt(sector.lakeCount());
        out.writeInt(sector.towns().size());
        for (Town town : sector.towns()) {
            out.writeUTF(town.name());
            out.writeInt(town.islandId().index());
            point(town.position());
            point(town.gate());
        }
        out.writeInt(sector.docks().size());
        for (Dock dock : sector.docks()) {
            out.writeUTF(dock.name());
            out.writeInt(dock.islandId().index());
            point(dock.position());
        }
        out.writeInt(sector.roads().size());
        for (Road road : sector.roads()) {
            out.writeInt(road.islandId().index());
            roadEnd(road.from());
            roadEnd(road.to());
            trail(road.path());
        }
        out.writeInt(sector.rivers().size());
        for (River river : sector.rivers()) {
            out.writeInt(river.islandId().index());
            trail(river.path());
        }
    }

    private void roadEnd(FeatureId end) throws IOException {
        out.writeBoolean(end.kind() == FeatureId.Kind.TOWN);
        out.writeInt(end.index());
    }

    private void trail(Trail trail) throws IOException {
        point(trail.start());
        out.writeInt(trail.steps().length);
        out.write(trail.steps());
    }

    private void point(Point point) throws IOException {
        out.writeShort((int) (point.x() - bounds.minX()));
        out.writeShort((int) (point.y() - bounds.minY()));
    }
}
