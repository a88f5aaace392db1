package dev.skerry.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL server of a test's own, on a loopback port and in a temporary folder. */
public final class Postgres implements AutoCloseable {

    public static final String USER = "skerry";

    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static final String UNPRIVILEGED = "nobody";

    private static Postgres shared;

    private final Path folder;
    private final int port = Loopback.freePort();

    public Postgres() {
        try {
            folder = Files.createTempDirectory("skerry-postgres");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (ROOT) {
            Command.of("chown", UNPRIVILEGED, folder).output();
        }
        asOwner("initdb", "--pgdata=data", "--username=" + USER, "--auth=trust", "-EUTF8", "--no-locale", "--no-sync")
                .output();
        start();
    }

    /** One server for the whole JVM, which is stopped after the last application. */
    static synchronized Postgres shared() {
        if (shared == null) {
            shared = new Postgres();
            SpringApplication.getShutdownHandlers().add(shared::close);
        }
        return shared;
    }

    public String url() {
        return url("postgres");
    }

    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=" + USER;
    }

    public void start() {
        String options = "-h 127.0.0.1 -k '' -p " + port;
        asOwner("pg_ctl", "start", "--pgdata=data", "--log=log", "--options=" + options)
                .output();
    }

    /** Stops the server with no warning to its clients and no last checkpoint. */
    public void crash() {
        stop().output();
    }

    /** Runs one of PostgreSQL's client programs against this server. */
    public String client(String program, Object... arguments) {
        return Command.of(find(program), "-h127.0.0.1", "-p" + port, "-U" + USER, List.of(arguments))
                .output();
    }

    @Override
    public void close() {
        stop().run();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private Command stop() {
        return asOwner("pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
    }

    private Command asOwner(String program, String... arguments) {
        List<String> prefix = ROOT ? List.of("runuser", "-u", UNPRIVILEGED, "--") : List.of();
        return Command.of(prefix, find(program), List.of(arguments)).in(folder);
    }

    /** Debian keeps the server's programs off the PATH. */
    private static String find(String program) {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        return versions == null
                ? program
                : Arrays.stream(versions)
                        .map(version -> new File(version, "bin/" + program))
                        .filter(File::canExecute)
                        .max(Comparator.naturalOrder())
                        .map(File::toString)
                        .orElse(program);
    }
}
