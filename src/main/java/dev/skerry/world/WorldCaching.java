package dev.skerry.world;

import dev.skerry.platform.http.ApiPaths;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Lets anyone cache what is read from a world. Such a reply follows from its URL and the release alone, so its ETag is
 * known, and a repeat answered with 304, before any work is done. The tag is weak so that it holds for the compressed
 * reply too.
 */
@Component
final class WorldCaching implements HandlerInterceptor, WebMvcConfigurer {
    private static final String CACHE_CONTROL =
            "public, max-age=" + Duration.ofDays(1).toSeconds();

    /** Unpackaged code has no version, and may be different at each start. */
    private final String tagStart = "W/\""
            + Objects.requireNonNullElse(
                    getClass().getPackage().getImplementationVersion(), Long.toHexString(System.currentTimeMillis()))
            + "-";

    private final Worlds worlds;

    WorldCaching(Worlds worlds) {
        this.worlds = worlds;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String world = ApiPaths.variable(request, "world");
        if (world == null
                || !(request.getMethod().equals("GET") || request.getMethod().equals("HEAD"))) {
            return true;
        }
        String tag =
                tagStart + Integer.toHexString(Objects.hash(request.getRequestURI(), request.getQueryString())) + '"';
        response.setHeader(HttpHeaders.CACHE_CONTROL, CACHE_CONTROL);
        response.setHeader(HttpHeaders.ETAG, tag);
        if (request.getHeader(HttpHeaders.IF_NONE_MATCH) == null) {
            return true;
        }
        // A deleted world is 404, whatever the client has kept of it.
        worlds.get(world);
        return !new ServletWebRequest(request, response).checkNotModified(tag);
    }
}
