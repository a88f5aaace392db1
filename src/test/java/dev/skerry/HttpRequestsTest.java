package dev.skerry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.RequestFile;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every file in {@code http-requests} runs from top to bottom. */
class HttpRequestsTest {

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("http-requests"))) {
            return files.filter(file -> file.toString().endsWith(".http"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void runs(Path file) throws IOException {
        assertThat(RequestFile.run(file, TestServer.shared().api())).isPositive();
    }
}
