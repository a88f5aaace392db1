package dev.skerry.platform.security;

import org.jspecify.annotations.Nullable;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AuthorizeHttpRequestsConfigurer;
import org.springframework.security.core.Authentication;

/** A feature's say in who may make its calls. Every bean of this type is asked, and what none allows is refused. */
public interface AccessRules {

    /**
     * Whether anyone may make this call and any cache may keep its reply, so that no token need be looked at. This is
     * asked on every request, and must be quick.
     *
     * @param path decoded and normalised
     */
    default boolean isOpen(String method, String path) {
        return false;
    }

    /** Adds the rules for the calls that are not open. */
    default void declare(
            AuthorizeHttpRequestsConfigurer<HttpSecurity>.AuthorizationManagerRequestMatcherRegistry rules) {}

    /** Whom a bearer token stands for, or null if this feature does not know it. */
    default @Nullable Authentication authenticate(String token) {
        return null;
    }
}
