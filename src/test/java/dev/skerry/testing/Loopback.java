package dev.skerry.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;

/** Ports for the servers that tests start. */
public final class Loopback {

    /** Below the range that outgoing connections draw from, so that a restarted server finds its port free. */
    private static final int FIRST_PORT = 20_000;

    private static final int PORTS = 12_000;
    private static final int PORTS_PER_JVM = 100;
    private static final AtomicInteger next =
            new AtomicInteger((int) (ProcessHandle.current().pid() * PORTS_PER_JVM % PORTS));

    private Loopback() {}

    public static int freePort() {
        while (true) {
            int port = FIRST_PORT + next.getAndIncrement() % PORTS;
            try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException taken) {
                // The next one is tried.
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static boolean isListening(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }
}
