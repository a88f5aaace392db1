package dev.skerry.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.platform.error.ApiException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.authorization.AuthorityAuthorizationManager;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AuthorizeHttpRequestsConfigurer;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.stereotype.Component;

/** Whoever runs the service, known by {@code skerry.operator-key}. With no key set, nobody is. */
@Component
public final class Operator implements AccessRules {
    private static final String AUTHORITY = "operator";

    private final byte[] key;

    Operator(@Value("${skerry.operator-key:}") String key) {
        this.key = key.strip().getBytes(UTF_8);
    }

    /** The rule for a call that only the operator may make. */
    public AuthorizationManager<RequestAuthorizationContext> only() {
        if (key.length > 0) {
            return AuthorityAuthorizationManager.hasAuthority(AUTHORITY);
        }
        return (caller, request) -> {
            throw new ApiException(
                    HttpStatus.FORBIDDEN,
                    "operator_disabled",
                    "This call is off until the server is started with skerry.operator-key.");
        };
    }

    @Override
    public void declare(
            AuthorizeHttpRequestsConfigurer<HttpSecurity>.AuthorizationManagerRequestMatcherRegistry rules) {
        rules.requestMatchers("/actuator/**").access(only());
    }

    @Override
    public @Nullable Authentication authenticate(String token) {
        return key.length > 0 && MessageDigest.isEqual(token.getBytes(UTF_8), key)
                ? UsernamePasswordAuthenticationToken.authenticated(
                        AUTHORITY, null, AuthorityUtils.createAuthorityList(AUTHORITY))
                : null;
    }
}
