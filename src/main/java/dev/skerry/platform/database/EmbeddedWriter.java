package dev.skerry.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Makes writes to an H2 file atomic and durable across a crash.
 *
 * <p>H2 saves its tables and its undo log one after another, without stopping other writers. A file saved while a
 * second transaction is in mid-statement can hold half of that transaction, and rows that stay locked for ever. So
 * writers take turns, H2's background thread is off, and the file is saved only by the writer whose turn it is.
 *
 * <p>Forcing the file to disk, the slow part, happens after the turn, and once for all writers that wait for it.
 */
final class EmbeddedWriter {

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final TransactionOperations transactions;
    private final JdbcOperations jdbc;
    private final ReentrantLock turn = new ReentrantLock(true);

    /** Replaced when H2 has closed the file after a failure and opened it again. Guarded by {@link #turn}. */
    private @Nullable OpenFile file;

    EmbeddedWriter(TransactionOperations transactions, JdbcOperations jdbc) {
        this.transactions = transactions;
        this.jdbc = jdbc;
    }

    <T extends @Nullable Object> T write(Supplier<T> work) {
        if (turn.isHeldByCurrentThread()) {
            return transactions.execute(status -> work.get());
        }
        try (var commit = new Commit()) {
            T result = commit.inTurn(work);
            commit.awaitDisk();
            return result;
        } catch (MVStoreException e) {
            throw new DataAccessResourceFailureException("The database file cannot be written", e);
        }
    }

    private void awaitTurn() {
        try {
            if (turn.tryLock(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new CannotAcquireLockException("Gave up waiting for the writes ahead of this one");
    }

    static MVStore storeOf(Connection connection) throws SQLException {
        var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        return session.getDatabase().getStore().getMvStore();
    }

    private OpenFile fileOf(Connection connection) throws SQLException {
        MVStore store = storeOf(connection);
        if (file == null || file.store() != store) {
            file = new OpenFile(store);
        }
        return file;
    }

    /** One write, from its turn until it is on disk. */
    private final class Commit implements AutoCloseable {
        private @Nullable OpenFile target;
        private long number;

        /** Stops H2 from overwriting the last state that is on disk before a newer one is. */
        private MVStore.@Nullable TxCounter pin;

        <T extends @Nullable Object> T inTurn(Supplier<T> work) {
            awaitTurn();
            try {
                T result = transactions.execute(status -> {
                    target = Objects.requireNonNull(jdbc.execute(EmbeddedWriter.this::fileOf));
                    pin = target.store().registerVersionUsage();
                    return work.get();
                });
                number = Objects.requireNonNull(target).save();
                return result;
            } finally {
                turn.unlock();
            }
        }

        void awaitDisk() {
            Objects.requireNonNull(target).awaitDisk(number);
        }

        @Override
        public void close() {
            if (target != null) {
                target.store().deregisterVersionUsage(pin);
            }
        }
    }
}
