package dev.skerry.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.HandlerMapping;

/** The roots of the API. A controller that lists several of them serves each with the same methods. */
public final class ApiPaths {
    public static final String API = "/api/v1";
    public static final String WORLDS = API + "/worlds";
    public static final String WORLD = WORLDS + "/{world}";
    public static final String GAMES = API + "/games";
    public static final String GAME = GAMES + "/{game}";
    public static final String PLAYER = GAME + "/players/{player}";

    private ApiPaths() {}

    /** A variable of the path that the request was mapped by, or null if that path has none of this name. */
    public static @Nullable String variable(HttpServletRequest request, String name) {
        return request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables
                ? (String) variables.get(name)
                : null;
    }
}
