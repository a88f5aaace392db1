package dev.skerry.engine.route;

import dev.skerry.engine.cache.RecentCache;
import dev.skerry.engine.grid.Ground;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Keeps the charts of recently used grounds. An edit makes a new ground, so a chart is never out of date. */
final class Charts {
    private static final long MAX_BYTES = 16L << 20;

    private final RecentCache<Ground, Map<Mode, Chart>> byGround = RecentCache.byIdentity(
            MAX_BYTES, charts -> charts.values().stream().mapToInt(Chart::bytes).sum());

    Chart of(Ground ground, Mode mode) {
        Map<Mode, Chart> charts = byGround.getIfPresent(ground);
        Chart chart = charts == null ? null : charts.get(mode);
        if (chart != null) {
            return chart;
        }
        return Objects.requireNonNull(byGround.update(ground, known -> {
                    Map<Mode, Chart> more = known == null ? new EnumMap<>(Mode.class) : new EnumMap<>(known);
                    more.computeIfAbsent(mode, absent -> new Chart(ground, mode));
                    return more;
                })
                .get(mode));
    }
}
