package dev.skerry.engine.route;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.engine.cache.RecentCache;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides which sectors get {@link Landmarks}: those where searches without them have already cost more than a survey
 * can. So a sector that is seldom asked about, or often edited, never pays for one.
 */
final class Surveyor {
    /** Landmarks take 24 bytes a tile, too much for larger sectors. */
    static final int MAX_SECTOR_SIZE = 512;

    private static final long MAX_BYTES = 20L << 20;

    private final Cache<Chart, AtomicLong> unguidedWork =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();
    private final RecentCache<Chart, Landmarks> surveyed = RecentCache.byIdentity(MAX_BYTES, Landmarks::bytes);

    /** Whether searches in this window may ever have landmarks. One sector's say nothing of ways that leave it. */
    static boolean covers(Window window) {
        return window.isOneSector() && window.sectorSize() <= MAX_SECTOR_SIZE;
    }

    /** The landmarks of a tile's region, if it has any. */
    @Nullable
    Landmarks landmarks(Window window, int node) {
        Landmarks landmarks = covers(window) ? surveyed.getIfPresent(window.chart(0, 0)) : null;
        return landmarks != null && landmarks.region() == window.region(node) ? landmarks : null;
    }

    /** Counts the tiles that a search from the node settled without landmarks, and surveys its region when due. */
    void charge(Window window, Workspace workspace, int node, int settled) {
        if (!covers(window)) {
            return;
        }
        Chart chart = window.chart(0, 0);
        long due = (Landmarks.COUNT + 1L) * chart.regions().area();
        long before = unguidedWork.get(chart, key -> new AtomicLong()).getAndAdd(settled);
        if (before / due != (before + settled) / due) {
            surveyed.put(chart, new Landmarks(window, workspace, node));
        }
    }
}
