package dev.skerry.export;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.skerry.platform.error.ApiException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import tools.jackson.core.exc.JacksonIOException;

/**
 * A finished export in a temporary file. Sent from there, it costs a slow client neither heap nor a place in the gate,
 * and a failure is reported as one rather than as a download that stops halfway.
 */
final class Spool implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);
    private static final int BUFFER_BYTES = 64 * 1024;
    private static final Duration RETRY = Duration.ofSeconds(30);

    private final FileChannel file;

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Spool(FileChannel file) {
        this.file = file;
    }

    static Spool of(Content content) {
        try {
            Spool spool = new Spool(
                    FileChannel.open(Files.createTempFile("skerry-export", null), READ, WRITE, DELETE_ON_CLOSE));
            spool.fill(content);
            return spool;
        } catch (IOException | JacksonIOException failure) {
            LOG.error("An export could not be written to the temporary folder", failure);
            throw new ApiException(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "storage_unavailable",
                            "The server has no room for the export. Try again later.")
                    .retryAfter(RETRY);
        }
    }

    private void fill(Content content) throws IOException {
        try {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES);
            content.writeTo(out);
            out.flush();
        } catch (Throwable failure) {
            close();
            throw failure;
        }
    }

    long size() throws IOException {
        return file.size();
    }

    void sendTo(OutputStream out) throws IOException {
        Channels.newInputStream(file.position(0)).transferTo(out);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
