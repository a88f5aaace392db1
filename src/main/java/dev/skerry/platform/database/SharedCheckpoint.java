package dev.skerry.platform.database;

import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.transaction.support.TransactionSynchronization;

/**
 * Forces H2's commits to disk, which H2 itself does only some time later. Writers that commit while one checkpoint
 * runs share the next.
 */
final class SharedCheckpoint implements TransactionSynchronization {

    private final JdbcOperations jdbc;
    private final AtomicLong commits = new AtomicLong();
    private long commitsOnDisk;

    SharedCheckpoint(JdbcOperations jdbc) {
        this.jdbc = jdbc;
    }

    /** Runs on the writer's thread, with the connection that it committed on. */
    @Override
    public void afterCommit() {
        awaitDisk(commits.incrementAndGet());
        // H2 drops unwritten commits when a write fails, and reopens for the next connection. A checkpoint therefore
        // covers this commit only if this connection has outlived it.
        jdbc.execute("SELECT 1");
    }

    private synchronized void awaitDisk(long commit) {
        if (commitsOnDisk < commit) {
            long covered = commits.get();
            jdbc.execute("CHECKPOINT SYNC");
            commitsOnDisk = covered;
        }
    }
}
