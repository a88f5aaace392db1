package dev.skerry.export;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;

/** Serves a folder on loopback, as a game's own web server would. */
final class FolderServer implements AutoCloseable {
    private final HttpServer server;

    FolderServer(Path folder) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String name = exchange.getRequestURI().getPath().substring(1);
            MediaType type = MediaTypeFactory.getMediaType(name).orElse(MediaType.APPLICATION_OCTET_STREAM);
            try (exchange) {
                exchange.getResponseHeaders().set("Content-Type", type.toString());
                exchange.sendResponseHeaders(200, 0);
                Files.copy(folder.resolve(name), exchange.getResponseBody());
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
