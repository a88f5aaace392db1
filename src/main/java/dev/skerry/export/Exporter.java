package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.model.WorldView;
import dev.skerry.game.Spool;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Gate;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import tools.jackson.core.exc.JacksonIOException;

/** Makes an export whole before any of it is sent, so that a failure is a problem reply and not a cut-off download. */
@Service
final class Exporter {
    private static final Logger LOG = LoggerFactory.getLogger(Exporter.class);

    /** A layer of the rectangle, and at most one copy of it. */
    private static final long BYTES_PER_TILE = 2 * Short.BYTES;

    private static final int BUFFER_BYTES = 64 * 1024;
    private static final Duration RETRY = Duration.ofSeconds(30);

    private final Gate gate;

    Exporter(Gate gate) {
        this.gate = gate;
    }

    /** The finished file, for the caller to close. */
    Spool export(Format format, WorldView view, Bounds area) {
        Gate.Pass pass = gate.enter(BYTES_PER_TILE * area.width() * area.height());
        try (pass) {
            return write(format, view, area);
        } catch (IOException | JacksonIOException failure) {
            LOG.error("An export could not be written to the temporary folder", failure);
            throw new ApiException(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "storage_unavailable",
                            "The server has no room for the export. Try again later.")
                    .retryAfter(RETRY);
        }
    }

    private static Spool write(Format format, WorldView view, Bounds area) throws IOException {
        Spool spool = new Spool();
        try (OutputStream out = new BufferedOutputStream(spool.output(), BUFFER_BYTES)) {
            format.write(view, area, out);
        } catch (Throwable failure) {
            spool.close();
            throw failure;
        }
        return spool;
    }
}
