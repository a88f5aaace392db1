package dev.skerry.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An outside program and its arguments. */
public final class Command {

    private static final long PATIENCE_MINUTES = 3;

    public record Result(int status, String output) {}

    private final ProcessBuilder builder;

    private Command(ProcessBuilder builder) {
        this.builder = builder.redirectErrorStream(true);
    }

    /** A collection among the words stands for its elements. */
    public static Command of(Object... words) {
        return new Command(new ProcessBuilder(Arrays.stream(words)
                .flatMap(word -> word instanceof Collection<?> several ? several.stream() : Stream.of(word))
                .map(Object::toString)
                .toList()));
    }

    public Command with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    /** Starts the program, which appends its output to the log and is ended when this JVM exits. */
    public Process start(Path log) {
        try {
            Process process = spawn(log);
            Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process spawn(Path log) throws IOException {
        return builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    public Result run() {
        try {
            Path log = Files.createTempFile("skerry", ".log");
            try {
                return new Result(awaitExit(spawn(log)), Files.readString(log));
            } finally {
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a program that must succeed. */
    public String output() {
        Result result = run();
        assertThat(result.status())
                .as("%s printed %s", builder.command(), result.output())
                .isZero();
        return result.output();
    }

    public static int awaitExit(Process process) {
        return process.onExit()
                .orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES)
                .whenComplete((exited, timeout) -> process.destroyForcibly())
                .join()
                .exitValue();
    }
}
