package dev.skerry.bench.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.testing.Command;
import dev.skerry.testing.Loopback;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.springframework.util.FileSystemUtils;
import stock.StockApplication;
import tools.jackson.databind.json.JsonMapper;

/** A server in a JVM of its own with default options, and one kept-alive connection to it. */
final class Server implements AutoCloseable {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Path JAR = Path.of("target", "bench", "skerry.jar").toAbsolutePath();

    private final CloseableHttpClient client = HttpClients.createMinimal();
    private final int port = Loopback.freePort();
    private final Path folder = Files.createTempDirectory("skerry-bench");
    private final Process process;
    private final double startSeconds;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Answer(byte[] body, long nanos) {}

    private Server(List<?> arguments) throws IOException {
        Path log = folder.resolve("log");
        long start = System.nanoTime();
        process =
                Command.of(JAVA, arguments, "--server.port=" + port).in(folder).start(log);
        while (!Loopback.isListening(port)) {
            if (!process.isAlive()) {
                throw new IllegalStateException(Files.readString(log));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
        startSeconds = (System.nanoTime() - start) / 1e9;
    }

    static Server skerry() throws IOException {
        return new Server(List.of(
                "-jar",
                JAR,
                "--skerry.operator-key=" + TestServer.OPERATOR_KEY,
                "--skerry.limits.creations-per-minute=1000000"));
    }

    static Server stock() throws IOException {
        return new Server(List.of("-cp", System.getProperty("java.class.path"), StockApplication.class.getName()));
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    /** From launching the JVM until the port was open. */
    double startSeconds() {
        return startSeconds;
    }

    /** Makes a call that must succeed, and times it to the reply's last byte. */
    Answer send(Call call) {
        ClassicHttpRequest request = requestOf(call);
        long start = System.nanoTime();
        try {
            byte[] body = client.execute(request, reply -> {
                byte[] bytes = reply.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(reply.getEntity());
                if (reply.getCode() >= 300) {
                    throw new IllegalStateException(request + " gave " + new String(bytes, UTF_8));
                }
                return bytes;
            });
            return new Answer(body, System.nanoTime() - start);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ClassicHttpRequest requestOf(Call call) {
        ClassicRequestBuilder request =
                ClassicRequestBuilder.create(call.method()).setUri(url() + call.path());
        if (call.token() != null) {
            request.setHeader("Authorization", "Bearer " + call.token());
        }
        if (call.body() instanceof byte[] bytes) {
            request.setEntity(bytes, ContentType.APPLICATION_JSON);
        } else if (call.body() != null) {
            request.setEntity(JsonMapper.shared().writeValueAsBytes(call.body()), ContentType.APPLICATION_JSON);
        }
        return request.build();
    }

    @Override
    public void close() throws IOException {
        client.close();
        Command.awaitExit(process.destroyForcibly());
        FileSystemUtils.deleteRecursively(folder);
    }
}
