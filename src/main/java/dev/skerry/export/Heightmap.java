package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Raster;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.picture.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Elevation stretched over all of 16 bits. The scale is the same for every export, so neighbouring ones join up. */
final class Heightmap {
    private static final int MAX_SAMPLE = 0xFFFF;

    private final Raster samples;

    Heightmap(TerrainView view, Bounds area) {
        samples = view.read(Layer.ELEVATION, area);
        for (int y = 0; y < area.height(); y++) {
            short[] row = samples.row(y);
            for (int x = 0; x < row.length; x++) {
                row[x] = (short) ((row[x] * MAX_SAMPLE + Relief.MAX_ELEVATION / 2) / Relief.MAX_ELEVATION);
            }
        }
    }

    /** Unsigned and little-endian, row by row from the north, with no header. */
    void writeR16(OutputStream out) throws IOException {
        Bounds area = samples.bounds();
        ByteBuffer row = ByteBuffer.allocate(area.width() * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = 0; y < area.height(); y++) {
            row.asShortBuffer().put(samples.row(y));
            out.write(row.array());
        }
    }

    void writePng(OutputStream out) throws IOException {
        Bounds area = samples.bounds();
        BufferedImage image = new BufferedImage(area.width(), area.height(), BufferedImage.TYPE_USHORT_GRAY);
        for (int y = 0; y < area.height(); y++) {
            image.getRaster().setDataElements(0, y, area.width(), 1, samples.row(y));
        }
        Png.write(image, out);
    }
}
