package dev.skerry.engine.route;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.engine.grid.Ground;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Keeps the charts of recently used grounds. An edit makes a new ground, so a chart is never out of date. */
final class Charts {
    private static final long MAX_BYTES = 16L << 20;

    private final Cache<Ground, Map<Mode, Chart>> byGround = Caffeine.newBuilder()
            .weakKeys()
            .executor(Runnable::run)
            .maximumWeight(MAX_BYTES)
            .weigher((Ground ground, Map<Mode, Chart> charts) ->
                    charts.values().stream().mapToInt(Chart::bytes).sum())
            .build();

    Chart of(Ground ground, Mode mode) {
        Map<Mode, Chart> charts = byGround.getIfPresent(ground);
        Chart chart = charts == null ? null : charts.get(mode);
        if (chart != null) {
            return chart;
        }
        return Objects.requireNonNull(byGround.asMap()
                .compute(ground, (key, known) -> {
                    Map<Mode, Chart> more = known == null ? new EnumMap<>(Mode.class) : new EnumMap<>(known);
                    more.computeIfAbsent(mode, absent -> new Chart(ground, mode));
                    return more;
                })
                .get(mode));
    }
}
