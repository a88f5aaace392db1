package dev.skerry.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.PathContainer;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.ServletRequestPathUtils;
import org.springframework.web.util.pattern.PathPattern;

/**
 * Finds a call by trying only the patterns that have as many segments as the path, most specific first. Spring tries
 * every mapping of the application on a path with variables, which would be a large part of a cheap call's time. What
 * the index cannot settle, every refusal included, is left to Spring.
 */
final class IndexedMappings extends RequestMappingHandlerMapping {
    private Map<Slot, List<Route>> index = Map.of();

    private record Slot(String method, int slashes) {
        static Slot of(String method, String path) {
            int slashes = 0;
            for (int at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
                slashes++;
            }
            return new Slot(method, slashes);
        }
    }

    /** @param plain whether method and path alone decide the match */
    private record Route(PathPattern pattern, HandlerMethod call, boolean plain) {}

    /** Ahead of the actuator's mappings, which would otherwise be searched first on every request. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    protected void handlerMethodsInitialized(Map<RequestMappingInfo, HandlerMethod> calls) {
        Map<Slot, List<Route>> routes = new HashMap<>();
        calls.forEach((mapping, call) -> {
            boolean plain = mapping.getParamsCondition().isEmpty()
                    && mapping.getHeadersCondition().isEmpty()
                    && mapping.getConsumesCondition().isEmpty()
                    && mapping.getProducesCondition().isEmpty();
            for (RequestMethod method : mapping.getMethodsCondition().getMethods()) {
                for (PathPattern pattern : Objects.requireNonNull(mapping.getPathPatternsCondition())
                        .getPatterns()) {
                    routes.computeIfAbsent(
                                    Slot.of(method.name(), pattern.getPatternString()), slot -> new ArrayList<>())
                            .add(new Route(pattern, call.createWithResolvedBean(), plain));
                }
            }
        });
        routes.values()
                .forEach(slot -> slot.sort(Comparator.comparing(Route::pattern, PathPattern.SPECIFICITY_COMPARATOR)));
        index = routes;
    }

    @Override
    protected @Nullable HandlerMethod getHandlerInternal(HttpServletRequest request) throws Exception {
        PathContainer path =
                ServletRequestPathUtils.getParsedRequestPath(request).pathWithinApplication();
        for (Route route : index.getOrDefault(Slot.of(request.getMethod(), path.value()), List.of())) {
            PathPattern.PathMatchInfo match = route.pattern().matchAndExtract(path);
            if (match != null) {
                if (!route.plain()) {
                    break;
                }
                request.setAttribute(
                        BEST_MATCHING_PATTERN_ATTRIBUTE, route.pattern().getPatternString());
                request.setAttribute(URI_TEMPLATE_VARIABLES_ATTRIBUTE, match.getUriVariables());
                return route.call();
            }
        }
        return super.getHandlerInternal(request);
    }
}
