package dev.skerry.platform.security;

import dev.skerry.platform.error.ProblemReplies;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;

/** Finds out whom a request's bearer token stands for, and keeps the reply out of every cache. */
final class BearerFilter implements Filter {
    private static final String SCHEME = "Bearer ";

    private final List<AccessRules> features;
    private final ProblemReplies problems;

    BearerFilter(List<AccessRules> features, ProblemReplies problems) {
        this.features = features;
        this.problems = problems;
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain) throws IOException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        response.setHeader(HttpHeaders.CACHE_CONTROL, "private, no-store");
        try {
            authenticate(request.getHeader(HttpHeaders.AUTHORIZATION));
            chain.doFilter(request, response);
        } catch (ServletException | RuntimeException failure) {
            if (problems.resolveException(request, response, null, failure) == null) {
                throw new IOException("The reply was cut short", failure);
            }
        }
    }

    private void authenticate(@Nullable String header) {
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return;
        }
        String token = header.substring(SCHEME.length()).strip();
        for (AccessRules feature : features) {
            Authentication caller = feature.authenticate(token);
            if (caller != null) {
                SecurityContextHolder.setContext(new SecurityContextImpl(caller));
                return;
            }
        }
    }
}
