package dev.skerry.platform.database;

import java.lang.reflect.Method;
import java.util.Objects;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.springframework.util.ReflectionUtils;

/** An H2 file, from when it is opened until it is closed. One thread at a time may save it. */
final class OpenFile {

    /** A crash in mid-save goes back to the saves before it, so their space must not be reused yet. */
    private static final int SAVES_KEPT = 32;

    private static final int SAVES_PER_COMPACTION = 64;
    private static final int COMPACT_BELOW_PERCENT = 50;
    private static final int BYTES_PER_COMPACTION = 512 * 1024;

    /**
     * H2 2.5.252 points the file's header at the save before the last. Recovery then misses a last save that went into
     * reused space, though it is on disk. Writing the header again mends that, and has no public method.
     */
    private static final Method WRITE_HEADER =
            Objects.requireNonNull(ReflectionUtils.findMethod(RandomAccessStore.class, "writeStoreHeader"));

    static {
        ReflectionUtils.makeAccessible(WRITE_HEADER);
    }

    private final MVStore store;
    private volatile long saves;
    private long savesOnDisk;

    OpenFile(MVStore store) {
        this.store = store;
        store.setVersionsToKeep(SAVES_KEPT);
    }

    MVStore store() {
        return store;
    }

    /**
     * Hands all changes to the operating system, and returns this save's number. Now and then it also does the job of
     * H2's background thread: it moves live pages out of old blocks, which can then be reused.
     */
    long save() {
        long number = saves + 1;
        if (number % SAVES_PER_COMPACTION == 0) {
            store.compact(COMPACT_BELOW_PERCENT, BYTES_PER_COMPACTION);
        }
        store.commit();
        store.executeFilestoreOperation(() -> ReflectionUtils.invokeMethod(WRITE_HEADER, store.getFileStore()));
        saves = number;
        return number;
    }

    /** Those who wait here while the file is being forced to disk share the next forcing. */
    synchronized void awaitDisk(long number) {
        if (savesOnDisk < number) {
            long covered = saves;
            store.sync();
            savesOnDisk = covered;
        }
    }
}
