package dev.skerry.engine.model;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.Trail;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A hash of all that a sector holds, except the names. It is there to notice accidents, not forgeries, so it is two
 * different 32-bit CRCs side by side, which take a small part of the time that a cryptographic hash would.
 */
public final class Fingerprint {
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();
    private final ByteBuffer word = ByteBuffer.allocate(Long.BYTES);

    private Fingerprint() {}

    /** Sixteen hexadecimal digits. */
    public static String of(Sector sector) {
        Fingerprint hash = new Fingerprint();
        hash.add(sector.kind().name().getBytes(StandardCharsets.US_ASCII));
        hash.add(sector.pos().key(), sector.lakeCount());
        hash.add(sector.ground().terrain());
        hash.add(sector.ground().relief());
        for (Island island : sector.islands()) {
            hash.add(island.color(), island.landArea(), island.shape().runCount());
            hash.add(island.lowPoint());
            island.shape().forEachRun(hash::add);
        }
        for (Town town : sector.towns()) {
            hash.add(town.islandId().index());
            hash.add(town.position());
            hash.add(town.gate());
        }
        for (Dock dock : sector.docks()) {
            hash.add(dock.islandId().index());
            hash.add(dock.position());
        }
        for (Road road : sector.roads()) {
            hash.add(road.islandId().index());
            hash.add((road.from() + ">" + road.to()).getBytes(StandardCharsets.US_ASCII));
            hash.add(road.path());
        }
        for (River river : sector.rivers()) {
            hash.add(river.islandId().index());
            hash.add(river.path());
        }
        return HexFormat.of().toHexDigits(hash.high.getValue() << Integer.SIZE | hash.low.getValue());
    }

    private void add(Relief relief) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Short.BYTES * relief.size()).order(ByteOrder.LITTLE_ENDIAN);
        ShortBuffer shorts = bytes.asShortBuffer();
        for (int y = 0; y < relief.size(); y++) {
            shorts.clear().put(relief.elevationRow(y)).put(relief.moistureRow(y));
            add(bytes.array());
        }
    }

    private void add(Trail trail) {
        add(trail.start());
        add(trail.length());
        add(trail.steps());
    }

    private void add(Point point) {
        add(point.x(), point.y());
    }

    private void add(long... numbers) {
        for (long number : numbers) {
            add(word.putLong(0, number).array());
        }
    }

    private void add(byte[] bytes) {
        high.update(bytes);
        low.update(bytes);
    }
}
