package dev.skerry.engine.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import com.github.benmanes.caffeine.cache.RemovalCause;
import com.github.benmanes.caffeine.cache.stats.ConcurrentStatsCounter;
import com.github.benmanes.caffeine.cache.stats.StatsCounter;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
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
    private final Predicate<K> isSpared;

    private RecentCache(
            Caffeine<Object, Object> builder, long maxBytes, ToIntFunction<V> bytes, Predicate<K> isSpared) {
        this.maxBytes = maxBytes;
        this.isSpared = isSpared;
        cache = builder.maximumWeight(Long.MAX_VALUE)
                .weigher((K key, V value) -> bytes.applyAsInt(value))
                .expireAfterAccess(IDLE)
                .executor(Runnable::run)
                .recordStats(() -> stats)
                .build();
    }

    public static <K, V> RecentCache<K, V> of(long maxBytes, ToIntFunction<V> bytes) {
        return sparing(key -> false, maxBytes, bytes);
    }

    /** One that drops the spared entries only when all others are gone but the newest. */
    public static <K, V> RecentCache<K, V> sparing(Predicate<K> isSpared, long maxBytes, ToIntFunction<V> bytes) {
        return new RecentCache<>(Caffeine.newBuilder(), maxBytes, bytes, isSpared);
    }

    /** One that compares keys by identity, and drops an entry when nothing else holds its key. */
    public static <K, V> RecentCache<K, V> byIdentity(long maxBytes, ToIntFunction<V> bytes) {
        return new RecentCache<>(Caffeine.newBuilder().weakKeys(), maxBytes, bytes, key -> false);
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
        trim(key);
        return Objects.requireNonNull(value);
    }

    /** For metrics, looking and removing. What is added through it escapes the budget until the next update. */
    public Cache<K, V> caffeine() {
        return cache;
    }

    private synchronized void trim(K newest) {
        cache.cleanUp();
        while (cache.policy().eviction().orElseThrow().weightedSize().orElseThrow() > maxBytes) {
            var oldest =
                    oldest(key -> !key.equals(newest) && !isSpared.test(key)).or(() -> oldest(key -> true));
            if (oldest.isEmpty()) {
                return;
            }
            cache.invalidate(oldest.get().getKey());
            stats.recordEviction(oldest.get().weight(), RemovalCause.SIZE);
            cache.cleanUp();
        }
    }

    private Optional<Policy.CacheEntry<K, V>> oldest(Predicate<K> among) {
        return cache.policy()
                .expireAfterAccess()
                .orElseThrow()
                .oldest(entries ->
                        entries.filter(entry -> among.test(entry.getKey())).findFirst());
    }
}
