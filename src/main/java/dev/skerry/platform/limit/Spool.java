package dev.skerry.platform.limit;

import dev.skerry.platform.error.ApiException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.util.StreamUtils;

/**
 * A large body in a temporary file, where a slow client costs neither memory nor a place at the gate. A download is
 * whole before any of it is sent, so a failure is a problem reply and not a cut-off file.
 */
public final class Spool implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);
    private static final int BUFFER_BYTES = 64 * 1024;
    private static final Duration RETRY = Duration.ofSeconds(30);

    private final FileChannel file;

    public Spool() {
        try {
            file = FileChannel.open(
                    Files.createTempFile("skerry", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException failure) {
            throw noRoom(failure);
        }
    }

    /** Writes a body. */
    public interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Takes the body. A failure of the disk is a 503, so an {@link IOException} is the source's own. */
    public void fill(Source source) throws IOException {
        try (OutputStream out = new BufferedOutputStream(new ToFile(), BUFFER_BYTES)) {
            source.writeTo(out);
        }
    }

    /** Reads from the start. Closing the stream leaves the file open. */
    public InputStream input() throws IOException {
        return StreamUtils.nonClosing(Channels.newInputStream(file.position(0)));
    }

    public long size() throws IOException {
        return file.size();
    }

    /** Sends the body as a download. */
    public void send(String fileName, String mediaType, HttpServletResponse response) throws IOException {
        response.setContentType(mediaType);
        response.setContentLengthLong(size());
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        input().transferTo(response.getOutputStream());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static ApiException noRoom(IOException failure) {
        LOG.error("The temporary folder cannot be written: {}", failure.toString());
        return new ApiException(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "storage_unavailable",
                        "The server has no room for temporary files. Try again later.")
                .retryAfter(RETRY);
    }

    private final class ToFile extends OutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                Channels.newOutputStream(file).write(bytes, offset, length);
            } catch (IOException failure) {
                throw noRoom(failure);
            }
        }
    }
}
