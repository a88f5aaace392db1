package dev.skerry.platform.database;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in one transaction, which any exception rolls back. A call made inside another joins it. */
@Component
public final class Transactions {

    private final TransactionTemplate writes;
    private final TransactionTemplate reads;

    /** Null on PostgreSQL, where a commit is on disk when it returns. */
    private final @Nullable EmbeddedWriter embedded;

    Transactions(PlatformTransactionManager manager, JdbcOperations jdbc, DatabaseDriver driver) {
        boolean h2 = driver == DatabaseDriver.H2;
        writes = new TransactionTemplate(manager);
        embedded = h2 ? new EmbeddedWriter(writes, jdbc) : null;
        reads = new TransactionTemplate(manager);
        // H2's repeatable read takes a snapshot of each table as it is first read, not one of them all.
        reads.setIsolationLevel(
                h2 ? TransactionDefinition.ISOLATION_SERIALIZABLE : TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    /**
     * Returns only when the changes are on disk. Each statement sees all that was committed before it. Every change to
     * the database must go through here, and should be brief: on H2, writers take turns.
     */
    public <T extends @Nullable Object> T write(Supplier<T> work) {
        return embedded == null ? writes.execute(status -> work.get()) : embedded.write(work);
    }

    /** As {@link #write}, for work with no result. */
    public void run(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }

    /** Every query sees the database as it was at one moment. */
    public <T extends @Nullable Object> T read(Supplier<T> work) {
        return reads.execute(status -> work.get());
    }
}
