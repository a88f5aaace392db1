package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.testing.Api;
import dev.skerry.testing.Command;
import dev.skerry.testing.Loopback;
import dev.skerry.testing.Postgres;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens to the data when the disk fills, the database goes away, or the service is stopped and moved. */
class DurabilityIT {

    @TempDir
    private Path folder;

    @Test
    void aFullDiskRefusesWritesUntilThereIsRoom() {
        try (var node = new Node(folder).start()) {
            var workload = Workload.mixed(node.api());
            workload.start(node.api());
            // Past this limit the system fails a write part of the way through, as it does on a full disk.
            limitFiles(node, Long.toString(node.databaseFile().toFile().length() + 10_000));
            Waiting.until("every writer is refused", workload::hasEnded);
            assertOutage(workload.stop(), node.api());

            limitFiles(node, "unlimited");
            assertRecovery(workload, node.api());

            var game = Playthrough.create(node.api());
            limitFiles(node, "1");
            Stream.of(
                            game.paint(node.api(), Bounds.ofSize(0, 0, 1, 1), List.of(0)),
                            game.get(node.api(), "/save"),
                            game.get(node.api(), "/export/map.tmj"))
                    .forEach(needsTemporaryFile -> needsTemporaryFile.expectProblem(503, "storage_unavailable"));
            node.kill();
            workload.check(node.start().api());
        }
    }

    @Test
    void aLostPostgresRefusesWritesUntilItIsBackAndItsDumpRestores() {
        try (var postgres = new Postgres();
                var node = new Node(folder).with("spring.datasource.url", postgres.url())) {
            var workload = Workload.mixed(node.start().api());
            workload.start(node.api());
            postgres.crash();
            Waiting.until("every writer is refused", workload::hasEnded);
            assertOutage(workload.stop(), node.api());
            long start = System.nanoTime();
            Playthrough.request(node.api(), "42").expectProblem(503, "database_unavailable");
            System.out.printf(
                    "A write was refused in %,d ms%n", Waiting.since(start).toMillis());

            postgres.start();
            assertRecovery(workload, node.api());

            Path dump = folder.resolve("skerry.dump");
            postgres.client("pg_dump", "--format=custom", "--file=" + dump, "postgres");
            postgres.client("createdb", "restored");
            postgres.client("pg_restore", "--dbname=restored", dump);
            node.stop();
            workload.check(node.with("spring.datasource.url", postgres.url("restored"))
                    .start()
                    .api());
            assertThat(node.databaseFile()).doesNotExist();
        }
    }

    @Test
    void aGracefulStopLeavesOneFileThatRestoresElsewhere(@TempDir Path elsewhere) throws IOException {
        try (var node = new Node(folder).start();
                var restored = new Node(elsewhere)) {
            var workload = Workload.mixed(node.api());
            workload.start(node.api());
            stopDuringARequest(node);
            assertThat(workload.stop()).isEmpty();
            assertThat(node.log()).contains("Graceful shutdown complete").doesNotContain("ERROR", "Exception");
            assertThat(node.databaseFile().getParent().toFile().list()).containsExactly("skerry.mv.db");

            Files.createDirectory(restored.databaseFile().getParent());
            Files.copy(node.databaseFile(), restored.databaseFile());
            workload.check(restored.start().api());
            assertThat(restored.api()
                            .as(TestServer.OPERATOR_KEY)
                            .get("/worlds")
                            .ok()
                            .findValuesAsString("seed"))
                    .contains("last");
        }
    }

    private static void stopDuringARequest(Node node) throws IOException {
        String body = "{\"seed\": \"last\"}";
        try (var wire = new Wire(node.port())) {
            assertThat(wire.send("""
                    POST /api/v1/worlds HTTP/1.1
                    Host: localhost
                    Expect: 100-continue
                    Content-Type: application/json
                    Content-Length: %d

                    """.formatted(body.length()))).isEqualTo(100);
            var stopping = Workload.inBackground(node::stop);
            Waiting.until("the node takes no new connections", () -> !Loopback.isListening(node.port()));
            assertThat(wire.send(body)).isEqualTo(200);
            stopping.join();
        }
    }

    private static void limitFiles(Node node, String bytes) {
        Command.of("prlimit", "--pid=" + node.pid(), "--fsize=" + bytes + ":").output();
    }

    private static void assertOutage(List<Reply> refusals, Api api) {
        assertThat(refusals).isNotEmpty().allSatisfy(reply -> {
            reply.expectProblem(503, "database_unavailable");
            assertThat(reply.header("Retry-After")).isNotNull();
        });
        long start = System.nanoTime();
        assertThat(api.get("/worlds/never-seen-before/towns").ok().get("items")).isNotEmpty();
        System.out.printf(
                "A new world was served in %,d ms%n", Waiting.since(start).toMillis());
        api.send("GET", "/actuator/health/readiness", null).expect(200);
    }

    private static void assertRecovery(Workload workload, Api api) {
        Waiting.until("writes succeed", () -> Playthrough.request(api, "42").status() == 201);
        workload.check(api);
        workload.start(api);
        assertThat(workload.stop()).isEmpty();
        workload.check(api);
    }
}
