package dev.skerry.game;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.springframework.util.StreamUtils;

/** A large body in a temporary file, where a slow client costs neither memory nor a place at the gate. */
public final class Spool implements AutoCloseable {

    private final FileChannel file;

    public Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("skerry", ".json"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Appends to the file. Closing the stream leaves the file open. */
    public OutputStream output() {
        return StreamUtils.nonClosing(Channels.newOutputStream(file));
    }

    /** Reads from the start. Closing the stream leaves the file open. */
    public InputStream input() throws IOException {
        return StreamUtils.nonClosing(Channels.newInputStream(file.position(0)));
    }

    public long size() throws IOException {
        return file.size();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
