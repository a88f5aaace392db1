package dev.skerry.game;

import dev.skerry.engine.cache.RecentCache;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * What is slow to read or derive for a game, within one budget of memory. Nothing here is trusted: each user checks an
 * entry against the database first, by a value that follows from the content or is never drawn twice. So neither
 * another node's write, nor a rollback, nor a restored backup can make an entry wrong.
 */
@Component
public final class GameCache {

    /** Knows its weight in memory. */
    public interface Entry {
        int bytes();
    }

    private record Key(Class<?> type, Object id) {}

    private final RecentCache<Key, Entry> entries;

    GameCache(@Value("${skerry.game-cache:32MB}") DataSize size) {
        entries = RecentCache.of(size.toBytes(), Entry::bytes);
    }

    public <T extends Entry> @Nullable T peek(Class<T> type, Object id) {
        return type.cast(entries.getIfPresent(new Key(type, id)));
    }

    /**
     * The entry if it is current, else what {@code renew} makes of the stale one or of null. Callers that want the same
     * entry wait for one renewal, which must not use this cache.
     */
    public <T extends Entry> T get(Class<T> type, Object id, Predicate<T> isCurrent, Function<@Nullable T, T> renew) {
        T cached = peek(type, id);
        if (cached != null && isCurrent.test(cached)) {
            return cached;
        }
        return Objects.requireNonNull(type.cast(entries.update(new Key(type, id), entry -> {
            T latest = type.cast(entry);
            return latest != null && isCurrent.test(latest) ? latest : renew.apply(latest);
        })));
    }

    public void put(Object id, Entry entry) {
        entries.put(new Key(entry.getClass(), id), entry);
    }
}
