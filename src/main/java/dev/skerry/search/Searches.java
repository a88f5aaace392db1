package dev.skerry.search;

import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Gate;
import dev.skerry.search.Criteria.Trial;
import dev.skerry.world.Sectors;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Runs searches on one thread for each core, which all of them share. Every seed queues at the gate by itself, so other
 * heavy work waits for one seed at most, never for a search.
 */
@Component
class Searches {
    /** Enough that a slow seed at the head of the line leaves no core idle. */
    static final int AHEAD_PER_THREAD = 4;

    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final ExecutorService pool =
            Executors.newFixedThreadPool(THREADS, new CustomizableThreadFactory("seed-search-"));
    private final Gate gate;
    private final Semaphore running;
    private final Counter seedsTried;
    private volatile boolean stopping;

    Searches(Gate gate, SearchLimits limits, MeterRegistry metrics) {
        this.gate = gate;
        this.running = new Semaphore(limits.running());
        this.seedsTried = metrics.counter("skerry.search.seeds");
        metrics.gauge("skerry.search.running", running, free -> limits.running() - free.availablePermits());
    }

    /** Writes the whole search to the output, or refuses it before the first line. */
    void run(SeedRange range, Criteria criteria, Sweep.Output output) throws IOException, InterruptedException {
        if (!running.tryAcquire()) {
            throw new ApiException(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "overloaded",
                            "The server is busy with other seed searches. Try again shortly.")
                    .retryAfter(RETRY);
        }
        try {
            Sweep.Workers workers = new Sweep.Workers(
                    seed -> pool.submit(() -> attempt(criteria, seed)), AHEAD_PER_THREAD * THREADS, () -> stopping);
            new Sweep(range, criteria.conditions()).run(workers, output);
        } finally {
            running.release();
        }
    }

    /** Ends each running search with a {@code done} line that says where to carry on, so that none delays shutdown. */
    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    @PreDestroy
    void close() {
        pool.shutdown();
    }

    /** A stream that has begun cannot be refused, so a seed that the gate turns away stands back and queues again. */
    private Trial attempt(Criteria criteria, long seed) throws InterruptedException {
        while (true) {
            try {
                Trial trial = gate.run(Sectors.buildBytes(criteria.settings()), () -> criteria.attempt(seed));
                seedsTried.increment();
                return trial;
            } catch (ApiException overloaded) {
                Thread.sleep(RETRY.toMillis());
            }
        }
    }
}
