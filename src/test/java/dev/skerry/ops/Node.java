package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.Api;
import dev.skerry.testing.Command;
import dev.skerry.testing.Loopback;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The packaged jar in a process of its own, with a 256 MB heap, run from the given folder. */
final class Node implements AutoCloseable {

    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private static final Path JAR = Path.of("target", "skerry.jar").toAbsolutePath();
    private static final List<String> MEMORY = List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");

    /** As docs/operation.md advises for a small heap. */
    private static final List<String> BEFORE_JAVA_25 = Runtime.version().feature() < 25
            ? List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:GCLockerRetryAllocationCount=100")
            : List.of();

    private final Path folder;
    private final int port = Loopback.freePort();
    private final Map<String, Object> properties = new LinkedHashMap<>();

    /** A node starts sooner without the optimising compiler. */
    private List<String> compiler = List.of("-XX:TieredStopAtLevel=1");

    private Process process;

    Node(Path folder) {
        this.folder = folder;
        with("server.port", port);
        with("skerry.operator-key", TestServer.OPERATOR_KEY);
        with("skerry.limits.creations-per-minute", 1_000_000);
    }

    /** Sets a system property for the next start. */
    Node with(String name, Object value) {
        properties.put(name, value);
        return this;
    }

    /** Leaves the compiler as a real node has it, for drills that measure. */
    Node atFullSpeed() {
        compiler = List.of();
        return this;
    }

    Node start() {
        var options = properties.entrySet().stream().map(entry -> "-D" + entry).toList();
        process = Command.of(JAVA, MEMORY, BEFORE_JAVA_25, compiler, options, "-jar", JAR)
                .in(folder)
                .start(logFile());
        Waiting.until("the node is ready", () -> {
            assertThat(isAlive()).as(this::log).isTrue();
            return Loopback.isListening(port)
                    && api().send("GET", "/actuator/health/readiness", null).status() == 200;
        });
        return this;
    }

    /** As {@code kill -9}. */
    void kill() {
        Command.awaitExit(process.destroyForcibly());
    }

    /** As Ctrl-C or {@code kill}. */
    void stop() {
        process.destroy();
        Command.awaitExit(process);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    long pid() {
        return process.pid();
    }

    int port() {
        return port;
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    Api api() {
        return new Api(url());
    }

    Path databaseFile() {
        return folder.resolve("data/skerry.mv.db");
    }

    String log() {
        try {
            return Files.readString(logFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
    }

    private Path logFile() {
        return folder.resolve("node-" + port + ".log");
    }
}
