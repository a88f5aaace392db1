package dev.skerry.ops;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Objects;

/**
 * One connection that sends HTTP as it is typed. Java's client cannot send half a request or a malformed one, or choose
 * the address that it calls from, and under load it takes more of the CPU than the server that it times.
 */
final class Wire implements AutoCloseable {

    private static final int PATIENCE_MILLIS = 60_000;
    private static final String LENGTH = "Content-Length: ";

    private final Socket socket;
    private final BufferedReader in;

    Wire(int port) throws IOException {
        this("127.0.0.1", port);
    }

    Wire(String from, int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port, InetAddress.getAllByName(from)[0], 0);
        socket.setSoTimeout(PATIENCE_MILLIS);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
    }

    /** Sends the text with HTTP's line ends, reads a reply as far as its stated length, and returns its status. */
    int send(String text) throws IOException {
        socket.getOutputStream().write(text.replace("\n", "\r\n").getBytes(ISO_8859_1));
        int status = Integer.parseInt(line().split(" ", -1)[1]);
        int length = 0;
        for (String header = line(); !header.isEmpty(); header = line()) {
            length = header.startsWith(LENGTH) ? Integer.parseInt(header.substring(LENGTH.length())) : length;
        }
        if (in.skip(length) != length) {
            throw new IOException("The reply is cut off");
        }
        return status;
    }

    /** Returns when the server has closed the connection, and so has done with the request. */
    void awaitHangUp() throws IOException {
        in.transferTo(Writer.nullWriter());
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private String line() throws IOException {
        return Objects.requireNonNull(in.readLine(), "the server closed the connection");
    }
}
