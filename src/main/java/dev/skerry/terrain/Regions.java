package dev.skerry.terrain;

import dev.skerry.engine.cache.RecentCache;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Raster;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import dev.skerry.game.edit.Encoding;
import dev.skerry.platform.limit.Gate;
import dev.skerry.world.World;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Sends regions: those up to a sector's worth in one piece, kept for a repeat if they are of a world; larger ones as a stream. */
@Component
final class Regions {
    private static final int WHOLE_TILES = 512 * 512;
    private static final int LIGHT_TILES = 128 * 128;

    /** A run of one tile with four digits. */
    private static final int TEXT_BYTES_PER_TILE = 7;

    private static final int ENTRY_BYTES = 256;
    private static final int HEAP_PARTS = 32;

    private final Gate gate;
    private final RecentCache<Asked, byte[]> replies =
            RecentCache.of(Runtime.getRuntime().maxMemory() / HEAP_PARTS, json -> ENTRY_BYTES + json.length);

    Regions(Gate gate, MeterRegistry metrics) {
        this.gate = gate;
        CaffeineCacheMetrics.monitor(metrics, replies.caffeine(), "regions");
    }

    record Asked(WorldSpec spec, Bounds area, Layer layer, Encoding encoding) {
        long tiles() {
            return (long) area.width() * area.height();
        }
    }

    void send(WorldView view, Asked asked, HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        if (asked.tiles() > WHOLE_TILES) {
            stream(view, asked, response);
            return;
        }
        boolean unchanging = view instanceof World;
        byte[] kept = unchanging ? replies.getIfPresent(asked) : null;
        if (kept != null) {
            write(kept, response);
            return;
        }
        Gate.Pass sending = gate.holdReply(asked.tiles() * TEXT_BYTES_PER_TILE);
        try (sending) {
            Supplier<byte[]> encoding = () -> encode(view, asked);
            byte[] json = asked.tiles() <= LIGHT_TILES ? gate.queueOnce(encoding) : gate.run(0, encoding);
            if (unchanging) {
                replies.put(asked, json);
            }
            write(json, response);
        }
    }

    private static void write(byte[] json, HttpServletResponse response) throws IOException {
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    /** A slow client keeps the raster's memory from other replies, but no slot of the gate. */
    private void stream(WorldView view, Asked asked, HttpServletResponse response) throws IOException {
        Gate.Pass sending = gate.holdReply(asked.tiles() * Short.BYTES);
        try (sending) {
            Raster raster = gate.run(0, () -> view.read(asked.layer(), asked.area()));
            RegionJson.write(raster, asked.layer(), asked.encoding(), response.getOutputStream());
        }
    }

    private static byte[] encode(WorldView view, Asked asked) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try {
            RegionJson.write(view.read(asked.layer(), asked.area()), asked.layer(), asked.encoding(), json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return json.toByteArray();
    }
}
