package dev.skerry.engine.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import com.github.benmanes.caffeine.cache.RemovalCause;
import com.github.benmanes.caffeine.cache.stats.ConcurrentStatsCounter;
import com.github.benmanes.caffeine.cache.stats.StatsCounter;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A Caffeine cache that keeps within a budget of bytes by dropping what was used longest ago.
 *
 * <p>Caffeine's own policy lets a new entry into a full cache only if it has been used more often than an old one.
 * Players use a place hundreds of times and then move on, so under that policy each new place is made again and again,
 * up to about 128 times, before it is kept.
 */
public final class RecentCache<K, V> {
    /** Expiry is there because it makes Caffeine keep its entries in order of use. */
    private static final Duration IDLE = Duration.ofDays(1);

    private final StatsCounter stats = new ConcurrentStatsCounter();
    private final Cache<K, V> cache;
    private final long maxBytes;

    private RecentCache(Caffeine<Object, Object> builder, long maxBytes, ToIntFunction<V> bytes) {
        this.maxBytes = maxBytes;
        cache = builder.maximumWeight(Long.MAX_VALUE)
                .weigher((K key, V value) -> bytes.applyAsInt(value))
                .expireAfterAccess(IDLE)
                .executor(Runnable::run)
                .recordStats(() -> stats)
                .build();
    }

    public static <K, V> RecentCache<K, V> of(long maxBytes, ToIntFunction<V> bytes) {
        return new RecentCache<>(Caffeine.newBuilder(), maxBytes, bytes);
    }

    /** One that compares keys by identity, and drops an entry when nothing else holds its key. */
    public static <K, V> RecentCache<K, V> byIdentity(long maxBytes, ToIntFunction<V> bytes) {
        return new RecentCache<>(Caffeine.newBuilder().weakKeys(), maxBytes, bytes);
    }

    public @Nullable V getIfPresent(K key) {
        return cache.getIfPresent(key);
    }

    /** The value, made once however many ask for it at the same time. */
    public V get(K key, Function<K, V> make) {
        V known = cache.getIfPresent(key);
        return known != null ? known : update(key, latest -> latest != null ? latest : make.apply(key));
    }

    public void put(K key, V value) {
        update(key, old -> value);
    }

    /** Replaces a value, or null, with what the change makes of it. The change must not use this cache. */
    public V update(K key, Function<@Nullable V, V> change) {
        V value = cache.asMap().compute(key, (same, old) -> change.apply(old));
        trim();
        return Objects.requireNonNull(value);
    }

    /** For metrics, looking and removing. What is added through it escapes the budget until the next update. */
    public Cache<K, V> caffeine() {
        return cache;
    }

    private synchronized void trim() {
        cache.cleanUp();
        Policy<K, V> policy = cache.policy();
        while (policy.eviction().orElseThrow().weightedSize().orElseThrow() > maxBytes) {
            var oldest = policy.expireAfterAccess().orElseThrow().oldest(entries -> entries.findFirst());
            if (oldest.isEmpty()) {
                return;
            }
            cache.invalidate(oldest.get().getKey());
            stats.recordEviction(oldest.get().weight(), RemovalCause.SIZE);
            cache.cleanUp();
        }
    }
}
