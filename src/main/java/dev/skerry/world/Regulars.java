package dev.skerry.world;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;

/**
 * The sectors that cheap calls keep coming back to, such as those that players are in. Heavy work can fill the whole
 * cache between two of a player's steps, and if it pushed these out, each step would have to queue at the gate.
 */
final class Regulars {
    /** Uses that are closer together than this are probably one request's. */
    static final Duration RETURN = Duration.ofSeconds(1);

    /** Longer than a wait at the gate, so that a caller who is kept waiting still counts as coming back. */
    static final Duration MEMORY = Duration.ofSeconds(30);

    private static final int MAX_SECTORS = 10_000;

    private final Ticker clock;
    private final Cache<SectorKey, Visits> visits;

    private static final class Visits {
        final long first;
        volatile boolean returned;

        Visits(long first) {
            this.first = first;
        }
    }

    Regulars(Ticker clock) {
        this.clock = clock;
        this.visits = Caffeine.newBuilder()
                .maximumSize(MAX_SECTORS)
                .expireAfterAccess(MEMORY)
                .ticker(clock)
                .executor(Runnable::run)
                .build();
    }

    void noteUse(SectorKey key) {
        Visits known = visits.get(key, same -> new Visits(clock.read()));
        if (!known.returned && clock.read() - known.first >= RETURN.toNanos()) {
            known.returned = true;
        }
    }

    boolean include(SectorKey key) {
        Visits known = visits.policy().getIfPresentQuietly(key);
        return known != null && known.returned;
    }
}
