package dev.skerry.platform.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerMapping;

/** Times every request under Spring Boot's usual meter name, without the cost of an observation for each. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
final class RequestMetrics implements Filter {
    /** Other methods are counted together, so that clients cannot make up meters. */
    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");

    private final MeterRegistry metrics;
    private final Map<Kind, Timer> timers = new ConcurrentHashMap<>();

    RequestMetrics(MeterRegistry metrics) {
        this.metrics = metrics;
    }

    private record Kind(String method, String uri, int status) {}

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        long start = System.nanoTime();
        int status = HttpStatus.INTERNAL_SERVER_ERROR.value();
        try {
            chain.doFilter(request, response);
            status = ((HttpServletResponse) response).getStatus();
        } finally {
            String method = ((HttpServletRequest) request).getMethod();
            Kind kind = new Kind(
                    METHODS.contains(method) ? method : "UNKNOWN",
                    Objects.toString(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE), "UNKNOWN"),
                    status);
            timers.computeIfAbsent(kind, this::register).record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
    }

    private Timer register(Kind kind) {
        return metrics.timer(
                "http.server.requests",
                "method",
                kind.method(),
                "uri",
                kind.uri(),
                "status",
                Integer.toString(kind.status()));
    }
}
