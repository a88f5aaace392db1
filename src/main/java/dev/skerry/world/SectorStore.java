package dev.skerry.world;

import dev.skerry.engine.model.Sector;
import dev.skerry.platform.database.Transactions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** The database as a second cache of sectors. No failure of it reaches a request, which builds the sector instead. */
@Component
final class SectorStore {
    private static final Logger LOG = LoggerFactory.getLogger(SectorStore.class);

    private final SectorTable table;
    private final SectorWriter writer;
    private final Transactions transactions;
    private final Timer reads;
    private final Counter damaged;

    /** Without it, every cold sector would wait for a database that is gone. */
    private final Pause outage = new Pause(Duration.ofSeconds(10));

    SectorStore(SectorTable table, SectorWriter writer, Transactions transactions, MeterRegistry metrics) {
        this.table = table;
        this.writer = writer;
        this.transactions = transactions;
        this.reads = metrics.timer("skerry.sectors.read");
        this.damaged = metrics.counter("skerry.sectors.damaged");
    }

    /** The stored sector, or null if it is missing, damaged or out of reach. */
    @Nullable
    Sector read(SectorKey key) {
        if (!outage.isOver()) {
            return null;
        }
        try {
            long start = System.nanoTime();
            SectorTable.Found found = table.find(key);
            Sector sector = found == null ? null : restoreOrDelete(found);
            if (sector != null) {
                reads.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            }
            return sector;
        } catch (DataAccessException | TransactionException failure) {
            LOG.warn("Building sectors without the database for a while: {}", failure.toString());
            outage.start();
            return null;
        }
    }

    /** Has the sector stored behind the request, and tells whether there was room in the queue. */
    boolean offer(SectorKey key, Sector sector) {
        return outage.isOver() && writer.offer(key, sector);
    }

    private @Nullable Sector restoreOrDelete(SectorTable.Found found) {
        SectorKey key = found.row().key();
        try {
            if (found.row().checksum() != found.checksum()) {
                throw new IOException("Its checksum does not match");
            }
            return found.row().unpack().restore(key);
        } catch (IOException | IllegalArgumentException damage) {
            LOG.warn("The stored {} is damaged and will be rebuilt: {}", key, damage.getMessage());
            damaged.increment();
            transactions.run(() -> table.delete(key));
            return null;
        }
    }
}
