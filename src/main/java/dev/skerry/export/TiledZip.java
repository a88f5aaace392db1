package dev.skerry.export;

import dev.skerry.picture.Tileset;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.util.StreamUtils;

/** A map in both of Tiled's formats, with the picture that they refer to. */
final class TiledZip {
    /** Fixed, so that the same map always gives the same bytes. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private TiledZip() {}

    static void write(TiledMap map, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(StreamUtils.nonClosing(out))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(entry("map.tmx"));
            Tmx.write(map, zip);
            zip.putNextEntry(entry("map.tmj"));
            Tmj.write(map, zip);
            zip.putNextEntry(entry(TiledMap.TILESET_IMAGE));
            zip.write(Tileset.png());
        }
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        return entry;
    }
}
