package dev.skerry.ops;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Objects;

/** Asks for tiles over one connection. Java's HTTP client would take more of the CPU than the server that it times. */
final class TileClient implements AutoCloseable {

    private static final int PATIENCE_MILLIS = 60_000;
    private static final String LENGTH = "Content-Length: ";

    private final Socket socket;
    private final BufferedReader in;

    TileClient(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(PATIENCE_MILLIS);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
    }

    /** Reads the whole reply and returns its status. */
    int get(int x, int y) throws IOException {
        String request = "GET /api/v1/worlds/42/tiles/" + x + "/" + y + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(US_ASCII));
        int status = Integer.parseInt(line().split(" ", -1)[1]);
        int length = -1;
        for (String header = line(); !header.isEmpty(); header = line()) {
            length = header.startsWith(LENGTH) ? Integer.parseInt(header.substring(LENGTH.length())) : length;
        }
        if (length < 0 || in.skip(length) != length) {
            throw new IOException("A tile's reply has no length or is cut off");
        }
        return status;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private String line() throws IOException {
        return Objects.requireNonNull(in.readLine(), "the server closed the connection");
    }
}
