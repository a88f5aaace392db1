package dev.skerry.platform.limit;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.platform.error.ApiException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Admits heavy work, a few jobs at a time and within a budget of memory, so that cheap calls stay quick and the heap
 * holds. Jobs wait in order of arrival; one that finds the queue full or waits too long is refused with 503.
 *
 * <p>A job that is inside may enter again, as when a picture needs a cold sector. It must not queue a second time, since
 * all the jobs inside could then wait for each other. So it uses what its slot has to spare, or else takes its turn at
 * the one overdraft. Memory in use is thus at most the budget plus one job.
 */
@Component
public final class Gate {
    /** Terrain, elevation and moisture. */
    private static final int SECTOR_BYTES_PER_TILE = 5;

    private static final int BYTES_PER_PERMIT = 1024;
    private static final int SMALL_REPLY_BYTES = 128 * 1024;
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final GateSettings settings;
    private final int budget;
    private final int slotPermits;
    private final Semaphore permits;
    private final int replyBudget;
    private final Semaphore replyPermits;
    private final ReentrantLock overdraft = new ReentrantLock(true);
    private final AtomicInteger waiting = new AtomicInteger();
    private final Counter refusals;

    @SuppressWarnings("ThreadLocalUsage") // Each gate has its own visitors.
    private final ThreadLocal<Integer> spare = new ThreadLocal<>();

    /** Set during {@link #queueOnce}, to take the pass that it keeps. */
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<List<Pass>> kept = new ThreadLocal<>();

    Gate(GateSettings settings, MeterRegistry metrics) {
        this.settings = settings;
        this.budget = permitsFor((long) (Runtime.getRuntime().maxMemory() * settings.heapShare()));
        this.slotPermits = Math.max(1, budget / settings.slotCount());
        this.permits = new Semaphore(budget, true);
        this.replyBudget = permitsFor((long) (Runtime.getRuntime().maxMemory() * settings.replyShare()));
        this.replyPermits = new Semaphore(replyBudget, true);
        this.refusals = metrics.counter("skerry.gate.refused");
        metrics.gauge("skerry.gate.waiting", waiting);
        metrics.gauge("skerry.gate.used", permits, free -> 1 - (double) free.availablePermits() / budget);
    }

    /** Leave to work, to be closed by the thread that got it. */
    public interface Pass extends AutoCloseable {
        @Override
        void close();
    }

    /** The memory that a job keeps alive if it holds on to all the sectors under an area. */
    public static long sectorBytes(TerrainView view, Bounds area) {
        long size = view.sectorSize();
        return area.sectors(view.sectorSize()).size() * size * size * SECTOR_BYTES_PER_TILE;
    }

    /** Does work that needs about so many bytes of memory at its peak. */
    public <T> T run(long bytes, Supplier<T> work) {
        Pass pass = enter(bytes);
        try (pass) {
            return work.get();
        }
    }

    /**
     * Does work that is light unless it meets cold sectors. It queues for the first of them and then stays inside, so
     * that it waits once however many there are.
     */
    public <T> T queueOnce(Supplier<T> work) {
        List<Pass> passes = new ArrayList<>();
        kept.set(passes);
        try {
            return work.get();
        } finally {
            kept.remove();
            passes.forEach(Pass::close);
        }
    }

    /** Waits for leave to do work that needs about so many bytes of memory at its peak. */
    public Pass enter(long bytes) {
        int needed = Math.min(budget, permitsFor(bytes));
        Integer inside = spare.get();
        if (inside == null) {
            int taken = Math.max(needed, slotPermits);
            queue(nanos -> permits.tryAcquire(taken, nanos, TimeUnit.NANOSECONDS));
            spare.set(taken - needed);
            Pass leave = () -> {
                spare.remove();
                permits.release(taken);
            };
            List<Pass> passes = kept.get();
            if (passes == null) {
                return leave;
            }
            passes.add(leave);
            return () -> spare.set(taken);
        }
        if (needed <= inside) {
            spare.set(inside - needed);
            return () -> spare.set(inside);
        }
        await(nanos -> overdraft.tryLock(nanos, TimeUnit.NANOSECONDS));
        return overdraft::unlock;
    }

    /** Whether this thread is doing heavy work. */
    public boolean isEntered() {
        return spare.get() != null;
    }

    /**
     * Waits for leave to keep so many bytes for as long as a client takes to read or send them. They have a budget of their own, so that a
     * slow client holds up no work. Ask before entering the gate, and once for each request.
     */
    public Pass holdReply(long bytes) {
        if (bytes <= SMALL_REPLY_BYTES) {
            return () -> {};
        }
        int taken = Math.min(replyBudget, permitsFor(bytes));
        queue(nanos -> replyPermits.tryAcquire(taken, nanos, TimeUnit.NANOSECONDS));
        return () -> replyPermits.release(taken);
    }

    private interface Turn {
        boolean take(long patienceNanos) throws InterruptedException;
    }

    private void queue(Turn turn) {
        try {
            boolean full = waiting.incrementAndGet() > settings.queue();
            await(nanos -> turn.take(full ? 0 : nanos));
        } finally {
            waiting.decrementAndGet();
        }
    }

    private void await(Turn turn) {
        try {
            if (turn.take(settings.patience().toNanos())) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        refusals.increment();
        throw new ApiException(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "overloaded",
                        "The server is busy with heavy work. Try again shortly.")
                .retryAfter(RETRY);
    }

    private static int permitsFor(long bytes) {
        return (int) Math.min(Integer.MAX_VALUE, Math.max(1, bytes / BYTES_PER_PERMIT));
    }
}
