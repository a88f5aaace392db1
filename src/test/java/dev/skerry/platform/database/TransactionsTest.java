package dev.skerry.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;

class TransactionsTest {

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
        jdbc.execute("CREATE TABLE a (n INT); CREATE TABLE b (n INT); CHECKPOINT");
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    void aWriteIsInTheFileWhenItReturns() throws IOException {
        transactions.run(() -> jdbc.update("INSERT INTO a VALUES (1)"));

        var copy = new EmbeddedDatabase(Files.createDirectory(folder.resolve("copy")));
        Files.copy(database.file(), copy.file());
        try (var copyPool = open(copy)) {
            assertThat(count(new JdbcTemplate(copyPool), "a")).isOne();
        }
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
            CompletableFuture.runAsync(() -> jdbc.execute("INSERT INTO a VALUES (1); INSERT INTO b VALUES (1)"))
                    .join();
            return first + count(jdbc, "b");
        });
        assertThat(seen).isZero();
        assertThat(count(jdbc, "b")).isOne();
    }

    private static int count(JdbcTemplate jdbc, String table) {
        return jdbc.queryForObject("SELECT COUNT(*) FROM " + table, Integer.class);
    }

    private static HikariDataSource open(EmbeddedDatabase database) {
        var pool = new HikariDataSource();
        pool.setJdbcUrl(database.getJdbcUrl());
        pool.setUsername(database.getUsername());
        pool.setPassword(database.getPassword());
        return pool;
    }
}
