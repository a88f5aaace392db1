package dev.skerry.platform.security;

import dev.skerry.platform.http.ApiPaths;
import java.util.List;
import org.springframework.stereotype.Component;

/** Opens the viewer, the API browser, the health check, and the calls that belong to no one. */
@Component
final class OpenCalls implements AccessRules {
    private static final String ACTUATOR = "/actuator";
    private static final List<String> OPEN_PREFIXES = List.of(
            ACTUATOR + "/health", ApiPaths.API + "/terrains", ApiPaths.API + "/tileset.png", ApiPaths.API + "/seeds/");

    @Override
    public boolean isOpen(String method, String path) {
        if (!path.startsWith("/api/") && !path.startsWith(ACTUATOR)) {
            return true;
        }
        for (String prefix : OPEN_PREFIXES) {
            if (path.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
