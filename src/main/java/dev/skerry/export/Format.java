package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** The files that can be exported. */
enum Format {
    TMJ("map.tmj", "application/json"),
    TILED_ZIP("tiled.zip", "application/zip"),
    GEOJSON("map.geojson", "application/geo+json"),
    HEIGHTMAP_PNG("heightmap.png", "image/png"),
    HEIGHTMAP_R16("heightmap.r16", "application/octet-stream");

    private final String fileName;
    private final String mediaType;

    Format(String fileName, String mediaType) {
        this.fileName = fileName;
        this.mediaType = mediaType;
    }

    static Format named(String file) {
        for (Format format : values()) {
            if (format.fileName.equalsIgnoreCase(file)) {
                return format;
            }
        }
        String choices =
                String.join(", ", Arrays.stream(values()).map(Format::fileName).toList());
        throw ApiException.invalid("file", "file must be one of " + choices + ", not '" + file + "'.");
    }

    String fileName() {
        return fileName;
    }

    String mediaType() {
        return mediaType;
    }

    void write(WorldView view, Bounds area, OutputStream out) throws IOException {
        switch (this) {
            case TMJ -> Tmj.write(TiledMap.of(view, area), out);
            case TILED_ZIP -> TiledZip.write(TiledMap.of(view, area), out);
            case GEOJSON -> GeoJson.write(view.spec(), Features.in(view, area), out);
            case HEIGHTMAP_PNG -> new Heightmap(view, area).writePng(out);
            case HEIGHTMAP_R16 -> new Heightmap(view, area).writeR16(out);
        }
    }
}
