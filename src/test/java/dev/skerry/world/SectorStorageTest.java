package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.database.EmbeddedDatabase;
import dev.skerry.platform.database.Transactions;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.util.unit.DataSize;

/** One server's life with its database: a restart, damage, a full quota and at last no database at all. */
class SectorStorageTest {
    private static final List<String> CALLS = Stream.of(
                    "",
                    "/sectors/0/0",
                    "/islands/island_0_0_0",
                    "/islands",
                    "/towns",
                    "/docks",
                    "/roads",
                    "/rivers",
                    "/sectors/-7/2147483647",
                    "/region?x=0&y=0&width=512&height=512&layer=height&encoding=rle")
            .map(call -> "/worlds/42" + call)
            .toList();

    private TestServer server;

    @Test
    void storedSectorsSaveBuildsAndAreNeverNeeded() {
        try (TestServer started = TestServer.start()) {
            server = started;
            List<String> answers = answers();
            server.bean(Sectors.class).borrow(WorldSpec.ofSeed("42"), new SectorPos(1, 1));
            assertThat(builds()).isEqualTo(3);

            server.restart(
                    "skerry.sectors.disk-quota=1500KB",
                    "skerry.limits.worlds=1",
                    "skerry.limits.creations-per-minute=3");
            assertThat(number("SELECT COUNT(*) FROM sector"))
                    .as("a borrowed sector is not stored")
                    .isEqualTo(2);
            assertThat(answers()).isEqualTo(answers);
            assertThat(builds()).isZero();

            damageIsRebuilt(answers, "UPDATE island SET land_area = land_area + 1 WHERE sx = 0");
            damageIsRebuilt(answers, "UPDATE sector SET terrain = features WHERE sx = 0");
            storingStopsAtTheQuota();
            creationIsLimited();

            server.bean(HikariDataSource.class).close();
            server.bean(Sectors.class).forget(WorldSpec.ofSeed("42"));
            assertThat(answers()).isEqualTo(answers);
            Reply refusal =
                    server.api().as(TestServer.OPERATOR_KEY).get("/worlds").expectProblem(503, "database_unavailable");
            assertThat(refusal.header("Retry-After")).isNotNull();
        }
    }

    private void damageIsRebuilt(List<String> answers, String damage) {
        long before = builds();
        server.bean(Transactions.class)
                .run(() -> server.bean(JdbcOperations.class).update(damage));
        server.bean(Sectors.class).forget(WorldSpec.ofSeed("42"));

        assertThat(answers()).isEqualTo(answers);
        assertThat(builds()).isEqualTo(before + 1);
        server.bean(SectorWriter.class).flushed().join();
        assertThat(server.bean(SectorStore.class).read(new SectorKey(WorldSpec.ofSeed("42"), SectorPos.HOME)))
                .isNotNull();
    }

    private void storingStopsAtTheQuota() {
        IntStream.range(0, 80)
                .forEach(seed -> server.api().get("/worlds/" + seed).ok());
        server.bean(SectorWriter.class).flushed().join();

        assertThat(number("SELECT COUNT(*) FROM sector")).isBetween(3L, 81L);
        assertThat(number("SELECT SUM(bytes) FROM sector"))
                .isLessThanOrEqualTo(1500 * 1024)
                .isEqualTo(number("SELECT bytes FROM sector_usage"));
    }

    private void creationIsLimited() {
        Api api = server.api();
        api.post("/worlds", Map.of("seed", "first")).ok();
        api.post("/worlds", Map.of("seed", "second")).expectProblem(409, "quota_exceeded");
        api.post("/worlds", Map.of("seed", "first")).ok();

        assertThat(api.post("/worlds", Map.of("seed", "first"))
                        .expectProblem(429, "rate_limited")
                        .header("Retry-After"))
                .matches("[1-9]\\d*");
    }

    @Test
    @DisabledIfSystemProperty(named = "skerry.test.postgresql", matches = "true")
    void scatteredSectorsKeepTheFileInsideTheQuota() {
        DataSize quota = DataSize.ofMegabytes(4);
        WorldSpec spec = new WorldSpec("scattered", Settings.DEFAULT.withSize(128), 1);
        Random random = new Random(1);
        try (TestServer started = TestServer.start("skerry.sectors.disk-quota=" + quota)) {
            server = started;
            for (int stop = 1; stop <= 2000; stop++) {
                server.bean(Sectors.class).use(spec, new SectorPos(random.nextInt(), random.nextInt()));
                if (stop % 8 == 0) {
                    server.bean(SectorWriter.class).flushed().join();
                }
            }

            assertThat(server.bean(EmbeddedDatabase.class).fileBytes()).isBetween(quota.toBytes() / 2, quota.toBytes());
        }
    }

    @Test
    void manyRequestsForOneSectorBuildItOnce() {
        server = TestServer.shared();
        WorldSpec spec = new WorldSpec("herd", Settings.DEFAULT.withSize(1024), 1);
        long before = builds();
        List<CompletableFuture<Sector>> requests = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> server.bean(Sectors.class).borrow(spec, SectorPos.HOME),
                        task -> new Thread(task).start()))
                .limit(32)
                .toList();

        assertThat(requests)
                .allSatisfy(request ->
                        assertThat(request.join()).isSameAs(requests.get(0).join()));
        assertThat(builds()).isEqualTo(before + 1);
    }

    private List<String> answers() {
        return CALLS.stream()
                .map(call -> server.api().get(call).expect(200).text())
                .toList();
    }

    private long builds() {
        return server.bean(MeterRegistry.class).timer("skerry.sectors.built").count();
    }

    private long number(String query) {
        return server.bean(JdbcOperations.class).queryForObject(query, Long.class);
    }
}
