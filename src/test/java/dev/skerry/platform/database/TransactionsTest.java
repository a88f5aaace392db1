package dev.skerry.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;

class TransactionsTest {

    private static final int WRITERS = 8;
    private static final int WRITES_EACH = 30;
    private static final int WRITES_UNTIL_REUSE = 60;

    @TempDir
    private Path folder;

    private EmbeddedDatabase database;
    private HikariDataSource pool;
    private JdbcTemplate jdbc;
    private Transactions transactions;

    @BeforeEach
    void createTables() {
        database = new EmbeddedDatabase(folder.resolve("live"));
        pool = open(database);
        jdbc = new JdbcTemplate(pool);
        transactions = new Transactions(new JdbcTransactionManager(pool), jdbc, DatabaseDriver.H2);
        jdbc.execute("CREATE TABLE a (n INT); CREATE TABLE b (n INT)");
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
    void theFileHoldsEveryAcknowledgedWriteAndNoHalfOfOne() throws Exception {
        var acknowledged = new AtomicInteger();
        var writers = Executors.newFixedThreadPool(WRITERS);
        for (int i = 0; i < WRITERS * WRITES_EACH; i++) {
            writers.execute(() -> {
                transactions.run(this::insertIntoBoth);
                acknowledged.incrementAndGet();
            });
        }
        writers.shutdown();
        do {
            int before = acknowledged.get();
            try (var copy = open(asAfterACrash())) {
                var recovered = new JdbcTemplate(copy);
                assertThat(count(recovered, "a")).isGreaterThanOrEqualTo(before).isEqualTo(count(recovered, "b"));
            }
        } while (!writers.isTerminated());
        assertThat(acknowledged).hasValue(WRITERS * WRITES_EACH);
    }

    @Test
    void aSaveIntoReusedSpaceIsFoundAfterACrash() throws Exception {
        try (var connection = pool.getConnection()) {
            EmbeddedWriter.storeOf(connection).setRetentionTime(0);
        }
        for (int written = 1; written <= WRITES_UNTIL_REUSE + WRITES_EACH; written++) {
            transactions.run(this::insertIntoBoth);
            if (written > WRITES_UNTIL_REUSE) {
                try (var copy = open(asAfterACrash())) {
                    assertThat(count(new JdbcTemplate(copy), "b")).isEqualTo(written);
                }
            }
        }
    }

    @Test
    void anInterruptInsideAWriteLeavesTheDatabaseOpen() {
        transactions.run(() -> {
            insertIntoBoth();
            Thread.currentThread().interrupt();
        });
        Thread.interrupted();
        transactions.run(this::insertIntoBoth);
        assertThat(count(jdbc, "b")).isEqualTo(2);
    }

    @Test
    void aFailureUndoesNestedWritesToo() {
        assertThatIllegalStateException()
                .isThrownBy(() -> transactions.run(() -> {
                    transactions.run(() -> jdbc.update("INSERT INTO a VALUES (1)"));
                    throw new IllegalStateException();
                }));
        assertThat(count(jdbc, "a")).isZero();
    }

    @Test
    void aReadSeesAllTablesAtOneMoment() {
        int seen = transactions.read(() -> {
            int first = count(jdbc, "a");
            CompletableFuture.runAsync(() -> transactions.run(this::insertIntoBoth))
                    .join();
            return first + count(jdbc, "b");
        });
        assertThat(seen).isZero();
        assertThat(count(jdbc, "b")).isOne();
    }

    private void insertIntoBoth() {
        jdbc.update("INSERT INTO a VALUES (1)");
        jdbc.update("INSERT INTO b VALUES (1)");
    }

    /** A copy of the file as it is between two saves. */
    private EmbeddedDatabase asAfterACrash() throws IOException, SQLException {
        var copy = new EmbeddedDatabase(Files.createTempDirectory(folder, "copy"));
        try (var connection = pool.getConnection()) {
            EmbeddedWriter.storeOf(connection).executeFilestoreOperation(() -> {
                assertThatNoException().isThrownBy(() -> Files.copy(database.file(), copy.file()));
            });
        }
        return copy;
    }

    private static int count(JdbcTemplate jdbc, String table) {
        return jdbc.queryForObject("SELECT COUNT(*) FROM " + table, Integer.class);
    }

    private static HikariDataSource open(EmbeddedDatabase database) {
        var pool = new HikariDataSource();
        pool.setJdbcUrl(database.getJdbcUrl());
        pool.setMinimumIdle(1);
        pool.setUsername(database.getUsername());
        pool.setPassword(database.getPassword());
        return pool;
    }
}
