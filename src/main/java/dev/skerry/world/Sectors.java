package dev.skerry.world;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.limit.Gate;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Gives out sectors from memory, else the database, else the generator. Many requests for one sector build it once. */
@Service
public final class Sectors {
    /** The finished sector and the generator's scratch space. */
    private static final long BUILD_BYTES_PER_TILE = 16;

    private final AsyncCache<SectorKey, Cached> cache;
    private final Gate gate;
    private final SectorStore store;
    private final Timer builds;

    Sectors(SectorSettings settings, Gate gate, SectorStore store, MeterRegistry metrics) {
        this.gate = gate;
        this.store = store;
        this.builds = metrics.timer("skerry.sectors.built");
        this.cache = Caffeine.newBuilder()
                .maximumWeight((long) (Runtime.getRuntime().maxMemory() * settings.heapShare()))
                .weigher((SectorKey key, Cached cached) -> (int) cached.sector.bytes())
                // Evicting on the caller's thread keeps a burst of builds from running ahead of it.
                .executor(Runnable::run)
                .recordStats()
                .buildAsync();
        CaffeineCacheMetrics.monitor(metrics, cache, "sectors");
    }

    private static final class Cached {
        final Sector sector;

        /** Whether the store has the sector, or has it queued. */
        final AtomicBoolean offered;

        Cached(Sector sector, boolean offered) {
            this.sector = sector;
            this.offered = new AtomicBoolean(offered);
        }
    }

    /** The sector for a data call, which makes it worth storing. */
    Sector use(WorldSpec spec, SectorPos pos) {
        SectorKey key = new SectorKey(spec, pos);
        Cached cached = get(key);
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
        Cached cached = cache.synchronous().policy().getIfPresentQuietly(new SectorKey(spec, pos));
        return cached == null ? null : cached.sector;
    }

    /** Drops a world's sectors from memory. */
    void forget(WorldSpec spec) {
        cache.asMap().keySet().removeIf(key -> key.spec().equals(spec));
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
        CompletableFuture<Cached> known = cache.getIfPresent(key);
        if (known == null) {
            known = gate.run(buildBytes(key.spec().settings()), () -> loadUnlessAnnounced(key));
        }
        return known.join();
    }

    private CompletableFuture<Cached> loadUnlessAnnounced(SectorKey key) {
        CompletableFuture<Cached> mine = new CompletableFuture<>();
        CompletableFuture<Cached> earlier = cache.asMap().putIfAbsent(key, mine);
        return earlier != null ? earlier : mine.completeAsync(() -> load(key), Runnable::run);
    }

    private Cached load(SectorKey key) {
        Sector stored = store.read(key);
        return stored != null
                ? new Cached(stored, true)
                : new Cached(
                        Objects.requireNonNull(builds.record(() -> new Generator(key.spec()).build(key.pos()))), false);
    }
}
