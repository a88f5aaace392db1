package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.ApiCall;
import dev.skerry.testing.Command;
import dev.skerry.testing.Draft;
import dev.skerry.testing.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, run from an empty folder. */
class JarIT {

    private static final Path GENERATOR = Path.of("target/tools/openapi-generator-cli.jar");
    private static final Path JOURNEY = Path.of("src/test/resources/openapi/Journey.java");

    private static Node node;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        node = new Node(Files.createDirectory(folder.resolve("any folder"))).start();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    @Test
    void aGeneratedClientCompilesAndCompletesAJourney(@TempDir Path folder) throws IOException {
        Command.of(
                        List.of(Node.JAVA, "-jar", GENERATOR, "generate", "-g", "java", "--library", "native"),
                        List.of("-i", node.url() + "/v3/api-docs", "-o", folder),
                        "--additional-properties=openApiNullable=false,useJakartaEe=true")
                .output();
        Path classes = folder.resolve("classes");
        // The client needs Jackson 2, which springdoc brings.
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        try (var files = Files.walk(folder.resolve("src/main/java"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            Command.of(
                            Node.JAVA.resolveSibling("javac"),
                            "-proc:none",
                            "-cp",
                            classPath,
                            "-d",
                            classes,
                            sources,
                            JOURNEY)
                    .output();
        }
        assertThat(Command.of(Node.JAVA, "-cp", classPath, "Journey", node.url())
                        .output())
                .contains("Arrived at");
    }

    @Test
    void servesAndDrawsWithNoFontsAndNoDisplay() throws IOException {
        for (String page : List.of("/", "/swagger-ui/index.html", "/api/v1/worlds/42/map.png?labels=true")) {
            node.api().send("GET", page, null).expect(200);
        }
        ApiCall.allIn(ApiCall.documentOf(node.api())).stream()
                .filter(ApiCall::isOpen)
                .forEach(call -> new Draft(call).send(node.api()).expect(200));

        assertThat(Path.of("/proc/" + node.pid() + "/maps"))
                .as("the libraries that the process has loaded")
                .content()
                .contains("libjvm")
                .doesNotContain("libfontmanager", "libfontconfig", "libfreetype", "libX11");
    }

    @Test
    void aBrokenUploadIsTheClientsFault() throws IOException {
        try (var wire = new Wire(node.port())) {
            assertThat(wire.send("""
                    POST /api/v1/games/load HTTP/1.1
                    Host: localhost
                    Content-Type: application/json
                    Transfer-Encoding: chunked

                    1
                    {
                    not a length
                    """)).isEqualTo(400);
            wire.awaitHangUp();
        }
        assertThat(node.log()).doesNotContain("ERROR");
    }

    @Test
    void noTokenReachesTheLog() throws IOException {
        var game = Playthrough.create(node.api());
        List<String> secrets = List.of(game.token(), TestServer.OPERATOR_KEY);
        for (String secret : secrets) {
            for (String mistake : List.of(
                    "GET %s HTTP/1.1\nAuthorization : Bearer %s",
                    "GET %s HTTP/1.1\nAuthorization: Bearer %s\u0001",
                    "GET %s HTTP/1.1\nAuthorization: Basic %s",
                    "GET %s HTTP/1.1\nCookie: token=\"%s",
                    "GET %s?token=%s HTTP/1.1",
                    "GET %s?token={%s} HTTP/1.1",
                    "GET %s?token=%s%%zz HTTP/1.1",
                    "GET %s/%s HTTP/1.1")) {
                try (var wire = new Wire(node.port())) {
                    String request = mistake.formatted("/api/v1" + game.path(), secret) + "\nHost: localhost\n\n";
                    assertThat(wire.send(request)).as(request).isBetween(400, 499);
                }
            }
        }
        game.get(node.api(), "").expect(200);
        assertThat(node.log()).contains("Data is kept in").doesNotContain(secrets);
    }
}
