package dev.skerry.testing;

import dev.skerry.SkerryApplication;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.FileSystemUtils;

/**
 * The real application on a random loopback port, with a database of its own. That is H2 in a temporary folder, or a
 * fresh schema of a PostgreSQL if the system property {@code skerry.test.postgresql} is true.
 */
public final class TestServer implements AutoCloseable {
    public static final String OPERATOR_KEY = "test-operator-key";

    private static final boolean ON_POSTGRESQL = Boolean.getBoolean("skerry.test.postgresql");
    private static TestServer shared;

    private final Map<String, String> settings = new HashMap<>();
    private final Path dataDir;
    private ConfigurableApplicationContext application;

    private TestServer(Path dataDir) {
        this.dataDir = dataDir;
        settings.put("server.port", "0");
        settings.put("skerry.data-dir", dataDir.toString());
        settings.put("skerry.operator-key", OPERATOR_KEY);
        settings.put("skerry.limits.creations-per-minute", "1000000");
        settings.put("logging.level.root", "warn");
        if (ON_POSTGRESQL) {
            String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
            settings.put("spring.datasource.url", Postgres.shared().url() + "&currentSchema=" + schema);
            settings.put("spring.flyway.schemas", schema);
        }
    }

    /** The one server that most tests share. It is never closed or restarted. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            shared = start();
            Path folder = shared.dataDir;
            SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(folder.toFile()));
        }
        return shared;
    }

    /** A further server, with settings given as {@code name=value}. Each takes seconds to start. */
    public static TestServer start(String... extraSettings) {
        try {
            TestServer server = new TestServer(Files.createTempDirectory("skerry-test"));
            server.run(extraSettings);
            return server;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Stops the server and starts it on the same database. Its port changes, and its clients follow. */
    public void restart(String... changedSettings) {
        stop();
        run(changedSettings);
    }

    /** Stops the server and keeps its data. */
    public void stop() {
        application.close();
    }

    public Api api() {
        return new Api(this::url, Map.of());
    }

    /** The address without a closing slash, as in {@code http://127.0.0.1:41234}. */
    public String url() {
        return "http://127.0.0.1:" + application.getEnvironment().getProperty("local.server.port");
    }

    public Path dataDir() {
        return dataDir;
    }

    public <T> T bean(Class<T> type) {
        return application.getBean(type);
    }

    @Override
    public void close() {
        stop();
        FileSystemUtils.deleteRecursively(dataDir.toFile());
    }

    private void run(String... extraSettings) {
        for (String setting : extraSettings) {
            String[] parts = setting.split("=", 2);
            settings.put(parts[0], parts[1]);
        }
        application = SpringApplication.run(
                SkerryApplication.class,
                settings.entrySet().stream().map(entry -> "--" + entry).toArray(String[]::new));
    }
}
