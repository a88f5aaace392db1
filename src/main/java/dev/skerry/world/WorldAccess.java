package dev.skerry.world;

import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.security.AccessRules;
import dev.skerry.platform.security.Operator;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AuthorizeHttpRequestsConfigurer;
import org.springframework.stereotype.Component;

/** Anyone may create and read worlds. Only the operator may list and delete them. */
@Component
final class WorldAccess implements AccessRules {
    private static final String ANY_WORLD = ApiPaths.WORLDS + "/";

    private final Operator operator;

    WorldAccess(Operator operator) {
        this.operator = operator;
    }

    @Override
    public boolean isOpen(String method, String path) {
        return path.startsWith(ANY_WORLD)
                ? !method.equals("DELETE")
                : path.equals(ApiPaths.WORLDS) && method.equals("POST");
    }

    @Override
    public void declare(
            AuthorizeHttpRequestsConfigurer<HttpSecurity>.AuthorizationManagerRequestMatcherRegistry rules) {
        rules.requestMatchers(ApiPaths.WORLDS, ApiPaths.WORLD).access(operator.only());
    }
}
