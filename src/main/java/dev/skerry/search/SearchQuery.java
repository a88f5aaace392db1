package dev.skerry.search;

import dev.skerry.engine.model.Settings;
import dev.skerry.platform.limit.Limits;
import dev.skerry.world.NewWorld;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which seeds a search tries, and with which world settings. */
@ParameterObject
record SearchQuery(
        @Parameter(description = "The first seed, a whole number. By default 0.", example = "0") @Nullable
        Long start,

        @Parameter(description = "How many seeds to try, up to 100,000. By default 200.", example = "200") @Nullable
        Integer count,

        @Parameter(description = "Stop after this many matches, up to 1,000. By default 5.", example = "5") @Nullable
        Integer limit,

        @Parameter(description = SETTING, example = "512") @Nullable
        Integer size,

        @Parameter(description = SETTING, example = "600") @Nullable
        Integer seaLevel,

        @Parameter(description = SETTING, example = "0") @Nullable
        Integer moisture,

        @Parameter(description = SETTING, example = "true") @Nullable
        Boolean rivers,

        @Parameter(description = SETTING, example = "50") @Nullable
        Integer minIslandSize,

        @Parameter(description = SETTING, example = "10000") @Nullable
        Integer tilesPerTown) {

    private static final String SETTING = "A world setting, as in POST /worlds.";
    private static final int DEFAULT_COUNT = 200;
    private static final int DEFAULT_LIMIT = 5;

    SeedRange range(SearchLimits limits) {
        SeedRange range = new SeedRange(
                Objects.requireNonNullElse(start, 0L),
                Objects.requireNonNullElse(count, Math.min(DEFAULT_COUNT, limits.count())),
                Objects.requireNonNullElse(limit, Math.min(DEFAULT_LIMIT, limits.matches())));
        Limits.requireWithin("count", range.count(), 1, limits.count());
        Limits.requireWithin("limit", range.limit(), 1, limits.matches());
        Limits.requireWithin("start", range.start(), Long.MIN_VALUE, Long.MAX_VALUE - range.count());
        return range;
    }

    Settings settings() {
        return new NewWorld(null, size, seaLevel, moisture, rivers, minIslandSize, tilesPerTown).toSettings();
    }
}
