package dev.skerry.platform.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.platform.error.ApiException;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Limits how fast one address may create things that take no token to create. Each node counts on its own. */
@Component
public final class CreationLimiter {
    private static final Duration PERIOD = Duration.ofMinutes(1);
    private static final int REMEMBERED_ADDRESSES = 10_000;

    private final int perMinute;
    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(REMEMBERED_ADDRESSES)
            .expireAfterAccess(PERIOD)
            .build();

    CreationLimiter(Limits limits) {
        this.perMinute = limits.creationsPerMinute();
    }

    /** Counts one creation against the caller, or refuses it with 429. */
    public void charge(HttpServletRequest request) {
        ConsumptionProbe probe =
                buckets.get(request.getRemoteAddr(), address -> fullBucket()).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw new ApiException(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "rate_limited",
                            "One address may create " + perMinute + " worlds and games a minute. Try again shortly.")
                    .retryAfter(Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    private Bucket fullBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, PERIOD))
                .build();
    }
}
