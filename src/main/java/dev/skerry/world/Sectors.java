package dev.skerry.world;

import com.github.benmanes.caffeine.cache.Ticker;
import dev.skerry.engine.cache.RecentCache;
import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.limit.Gate;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Gives out sectors from memory, else the database, else the generator. Many requests for one sector build it once. */
@Service
public final class Sectors {
    /** The finished sector and the generator's scratch space. */
    private static final long BUILD_BYTES_PER_TILE = 16;

    private final RecentCache<SectorKey, Cached> cache;
    private final Map<SectorKey, CompletableFuture<Cached>> loads = new ConcurrentHashMap<>();
    private final Regulars regulars = new Regulars(Ticker.systemTicker());
    private final Gate gate;
    private final SectorStore store;
    private final Timer builds;

    Sectors(SectorSettings settings, Gate gate, SectorStore store, MeterRegistry metrics) {
        this.gate = gate;
        this.store = store;
        this.builds = metrics.timer("skerry.sectors.built");
        this.cache = RecentCache.sparing(
                regulars::include,
                (long) (Runtime.getRuntime().maxMemory() * settings.heapShare()),
                cached -> cached.sector.bytes());
        CaffeineCacheMetrics.monitor(metrics, cache.caffeine(), "sectors");
    }

    private static final class Cached {
        final Sector sector;

        /** Whether the store has the sector, or has it queued. */
        final AtomicBoolean offered;

        /** {@link Regulars} would learn nothing from a use before this time. */
        volatile long noteDue = System.nanoTime();

        Cached(Sector sector, boolean offered) {
            this.sector = sector;
            this.offered = new AtomicBoolean(offered);
        }
    }

    /** The sector for a data call, which makes it worth storing. */
    Sector use(WorldSpec spec, SectorPos pos) {
        SectorKey key = new SectorKey(spec, pos);
        Cached cached = get(key);
        if (System.nanoTime() - cached.noteDue >= 0 && !gate.isEntered()) {
            regulars.noteUse(key);
            cached.noteDue = System.nanoTime() + Regulars.RETURN.toNanos();
        }
        if (!cached.offered.get() && !cached.offered.getAndSet(true) && !store.offer(key, cached.sector)) {
            cached.offered.set(false);
        }
        return cached.sector;
    }

    /** The sector, built if need be, but not stored on this caller's account. */
    public Sector borrow(WorldSpec spec, SectorPos pos) {
        return get(new SectorKey(spec, pos)).sector;
    }

    /** The sector if it is in memory, else null. This does no work. */
    public @Nullable Sector peek(WorldSpec spec, SectorPos pos) {
        Cached cached = inMemory(new SectorKey(spec, pos));
        return cached == null ? null : cached.sector;
    }

    /** Drops a world's sectors from memory. */
    void forget(WorldSpec spec) {
        cache.caffeine().asMap().keySet().removeIf(key -> key.spec().equals(spec));
    }

    /** The memory that building one sector needs at its peak. */
    public static long buildBytes(Settings settings) {
        return BUILD_BYTES_PER_TILE * settings.size() * settings.size();
    }

    /**
     * A load is announced only from inside the gate. So whoever waits for one waits for running work, never for a job
     * that is queued behind the waiter, and takes no place in the queue.
     */
    private Cached get(SectorKey key) {
        Cached cached = cache.getIfPresent(key);
        if (cached != null) {
            return cached;
        }
        CompletableFuture<Cached> load = loads.get(key);
        if (load == null) {
            load = gate.run(buildBytes(key.spec().settings()), () -> loadUnlessAnnounced(key));
        }
        return load.join();
    }

    private CompletableFuture<Cached> loadUnlessAnnounced(SectorKey key) {
        CompletableFuture<Cached> mine = new CompletableFuture<>();
        CompletableFuture<Cached> earlier = loads.putIfAbsent(key, mine);
        if (earlier != null) {
            return earlier;
        }
        try {
            return mine.completeAsync(() -> loadUnlessInMemory(key), Runnable::run);
        } finally {
            loads.remove(key);
        }
    }

    /** Another load may have ended while this one waited at the gate. */
    private Cached loadUnlessInMemory(SectorKey key) {
        Cached cached = inMemory(key);
        if (cached == null) {
            cached = load(key);
            cache.put(key, cached);
        }
        return cached;
    }

    private @Nullable Cached inMemory(SectorKey key) {
        return cache.caffeine().policy().getIfPresentQuietly(key);
    }

    private Cached load(SectorKey key) {
        Sector stored = store.read(key);
        return stored != null
                ? new Cached(stored, true)
                : new Cached(
                        Objects.requireNonNull(builds.record(() -> new Generator(key.spec()).build(key.pos()))), false);
    }
}
