package dev.skerry.world;

import dev.skerry.engine.model.Sector;
import dev.skerry.platform.database.EmbeddedDatabase;
import dev.skerry.platform.database.Transactions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Stores sectors on one thread, in batches, from a queue that is bounded by bytes. */
@Component
final class SectorWriter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SectorWriter.class);

    /** Each commit costs a flush to disk and, on H2, file space, so a batch gathers for this long. */
    private static final Duration GATHERING = Duration.ofMillis(500);

    /** Other writers may wait for a batch, so it stays small. */
    private static final int BATCH_SECTORS = 64;

    private static final int BATCH_BYTES = 2 << 20;
    /** The part of the quota that the H2 file may have reached, which leaves room for one more batch. */
    private static final double FULL_FILE = 0.9;

    private static final Duration CLOSING = Duration.ofSeconds(20);

    private final SectorSettings settings;
    private final SectorTable table;
    private final Transactions transactions;
    private final Optional<EmbeddedDatabase> embedded;
    private final Counter stored;
    private final AtomicLong queuedBytes = new AtomicLong();
    private final Pause refused = new Pause(Duration.ofSeconds(30));
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, task -> new Thread(task, "sector-writer"), new ThreadPoolExecutor.DiscardPolicy());

    // Only the writer's thread touches these.
    private final List<SectorRow> batch = new ArrayList<>();
    private long batchBytes;

    SectorWriter(
            SectorSettings settings,
            SectorTable table,
            Transactions transactions,
            Optional<EmbeddedDatabase> embedded,
            MeterRegistry metrics) {
        this.settings = settings;
        this.table = table;
        this.transactions = transactions;
        this.embedded = embedded;
        this.stored = metrics.counter("skerry.sectors.stored");
        metrics.gauge("skerry.sectors.queued.bytes", queuedBytes);
    }

    /** Queues the sector, unless the queue is full or the database has just refused others. */
    boolean offer(SectorKey key, Sector sector) {
        if (settings.diskQuota().toBytes() == 0 || !refused.isOver()) {
            return false;
        }
        long bytes = sector.ground().terrain().length;
        if (queuedBytes.addAndGet(bytes) > settings.writeQueue().toBytes()) {
            queuedBytes.addAndGet(-bytes);
            return false;
        }
        SectorContents contents = SectorContents.of(sector);
        thread.execute(() -> {
            queuedBytes.addAndGet(-bytes);
            add(SectorRow.pack(key, contents));
        });
        return true;
    }

    /** Completes when all that was offered before has been stored or refused. */
    CompletableFuture<Void> flushed() {
        return CompletableFuture.runAsync(this::flush, thread);
    }

    /** Stores what is queued. The thread is never interrupted, since that can corrupt an H2 file. */
    @Override
    public void close() {
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.execute(this::flush);
        thread.shutdown();
        try {
            if (!thread.awaitTermination(CLOSING.toSeconds(), TimeUnit.SECONDS)) {
                LOG.warn("Stopping with sectors still unstored");
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A flush logs its own failure.
    private void add(SectorRow row) {
        if (batch.isEmpty()) {
            thread.schedule(this::flush, GATHERING.toMillis(), TimeUnit.MILLISECONDS);
        }
        batch.add(row);
        batchBytes += row.bytes();
        if (batchBytes >= BATCH_BYTES || batch.size() == BATCH_SECTORS) {
            flush();
        }
    }

    private void flush() {
        if (batch.isEmpty()) {
            return;
        }
        try {
            long quota = settings.diskQuota().toBytes();
            // Scattered sectors can leave H2's file several times larger than its rows, so its true size counts too.
            boolean fileHasRoom = embedded.map(EmbeddedDatabase::fileBytes).orElse(0L) < FULL_FILE * quota;
            if (fileHasRoom && transactions.write(() -> table.insert(batch, quota))) {
                stored.increment(batch.size());
            } else {
                LOG.info("The database has reached skerry.sectors.disk-quota. More sectors are built when needed.");
                refused.start();
            }
        } catch (RuntimeException failure) {
            LOG.warn("Could not store {} sectors: {}", batch.size(), failure.toString());
            refused.start();
        } finally {
            batch.clear();
            batchBytes = 0;
        }
    }
}
