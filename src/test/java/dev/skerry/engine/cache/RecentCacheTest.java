package dev.skerry.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentCacheTest {
    private final RecentCache<Integer, Integer> cache = RecentCache.of(300, value -> 100);

    @Test
    void aNewPlaceIsMadeOnceHoweverOftenTheOldOnesWereUsed() {
        List<Integer> made = new ArrayList<>();
        for (int place = 0; place < 50; place++) {
            for (int use = 0; use < 200; use++) {
                cache.get(place + use % 3, key -> {
                    made.add(key);
                    return key;
                });
            }
        }

        assertThat(made).hasSize(52).doesNotHaveDuplicates();
    }

    @Test
    void dropsWhatWasUsedLongestAgo() {
        List.of(1, 2, 3, 1, 4).forEach(key -> cache.get(key, same -> same));

        assertThat(cache.caffeine().asMap()).containsOnlyKeys(3, 1, 4);
        assertThat(cache.caffeine().stats().evictionCount()).isEqualTo(1);
    }

    @Test
    void sparedEntriesOutlastAFloodOfOthers() {
        RecentCache<Integer, Integer> sparing = RecentCache.sparing(key -> key < 2, 300, value -> 100);
        IntStream.range(0, 50).forEach(key -> sparing.put(key, key));

        assertThat(sparing.caffeine().asMap()).containsOnlyKeys(0, 1, 49);
    }

    @Test
    void sparedEntriesMakeWayForTheNewest() {
        RecentCache<Integer, Integer> sparing = RecentCache.sparing(key -> key < 3, 300, value -> 100);
        IntStream.range(0, 4).forEach(key -> sparing.put(key, key));

        assertThat(sparing.caffeine().asMap()).containsOnlyKeys(1, 2, 3);
    }

    @Test
    void keepsToItsBudgetUnderManyThreads() {
        IntStream.range(0, 10_000).parallel().forEach(key -> cache.put(key, key));

        assertThat(cache.caffeine().asMap()).hasSizeBetween(1, 3);
    }
}
