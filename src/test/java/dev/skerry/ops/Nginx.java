package dev.skerry.ops;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.Api;
import dev.skerry.testing.Command;
import dev.skerry.testing.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** nginx with deploy/nginx.conf as it is, and only the two files of addresses replaced. */
final class Nginx implements AutoCloseable {

    /** Debian puts it where only root's PATH looks. */
    private static final Path DEBIAN = Path.of("/usr/sbin/nginx");

    private final int port = Loopback.freePort();
    private final Process process;

    Nginx(Path folder, List<Node> nodes) throws IOException {
        // Started by root, the workers run as another user.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path settings = Files.copy(Path.of("deploy/nginx.conf"), folder.resolve("nginx.conf"));
        Files.writeString(folder.resolve("listen.conf"), "listen 127.0.0.1:" + port + ";");
        Files.writeString(
                folder.resolve("nodes.conf"),
                nodes.stream()
                        .map(node -> "server 127.0.0.1:" + node.port() + ";\n")
                        .collect(joining()));
        Path log = folder.resolve("nginx.log");
        Object program = Files.exists(DEBIAN) ? DEBIAN : "nginx";
        Command.of(program, "-t", "-p", folder, "-c", settings).output();
        process = Command.of(program, "-p", folder, "-c", settings, "-g", "daemon off;")
                .start(log);
        Waiting.until("nginx listens", () -> {
            assertThat(process.isAlive()).as("nginx runs").isTrue();
            return Loopback.isListening(port);
        });
    }

    int port() {
        return port;
    }

    Api api() {
        return new Api("http://127.0.0.1:" + port);
    }

    @Override
    public void close() {
        process.destroy();
        Command.awaitExit(process);
    }
}
