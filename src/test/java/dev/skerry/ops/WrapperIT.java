package dev.skerry.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.skerry.testing.Command;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of mvnw against stand-ins for an installed Maven and for Apache's archive. */
class WrapperIT {

    @TempDir
    private Path folder;

    private final AtomicInteger downloads = new AtomicInteger();
    private HttpServer archive;
    private String checksum;

    @BeforeEach
    void serveADistribution() throws Exception {
        var zip = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("apache-maven/bin/mvn"));
            out.write("echo downloaded: \"$2\"".getBytes(UTF_8));
        }
        checksum = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(zip.toByteArray()));
        archive = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        archive.createContext("/maven.zip", exchange -> {
            downloads.incrementAndGet();
            exchange.sendResponseHeaders(200, zip.size());
            zip.writeTo(exchange.getResponseBody());
            exchange.close();
        });
        archive.start();
    }

    @AfterEach
    void stop() {
        archive.stop(0);
    }

    @Test
    void usesAnInstalledMaven() throws IOException {
        assertThat(wrapper("3.8.1", checksum).output()).contains("installed: two words");
        assertThat(downloads).hasValue(0);
    }

    @Test
    void downloadsOnceWhenTheInstalledMavenIsTooOld() throws IOException {
        Command wrapper = wrapper("3.6.3", checksum);
        assertThat(wrapper.output()).contains("downloaded: two words");
        assertThat(wrapper.output()).contains("downloaded: two words");
        assertThat(downloads).hasValue(1);
    }

    @Test
    void runsNothingThatFailsTheChecksum() throws IOException {
        var result = wrapper("3.6.3", "0".repeat(checksum.length())).run();
        assertThat(result.status()).isOne();
        assertThat(result.output()).contains("SHA-256 is " + checksum).doesNotContain("downloaded:");
    }

    private Command wrapper(String installedVersion, String expectedChecksum) throws IOException {
        Path project = folder.resolve("a project");
        Path settings = Files.createDirectories(project.resolve(".mvn/wrapper"));
        Files.copy(Path.of("mvnw"), project.resolve("mvnw"));
        Files.copy(Path.of(".mvn/wrapper/InstallMaven.java"), settings.resolve("InstallMaven.java"));
        Files.writeString(
                settings.resolve("maven-wrapper.properties"),
                "distributionUrl=http://127.0.0.1:%d/maven.zip\ndistributionSha256Sum=%s\n"
                        .formatted(archive.getAddress().getPort(), expectedChecksum));
        Path installed = Files.writeString(
                folder.resolve("mvn"), "#!/bin/sh\necho Apache Maven " + installedVersion + " installed: \"$2\"");
        assertThat(installed.toFile().setExecutable(true)).isTrue();
        return Command.of(project.resolve("mvnw"), "verify", "two words")
                .with("PATH", folder + ":" + System.getenv("PATH"))
                .with("MAVEN_USER_HOME", folder.resolve("my home").toString());
    }
}
