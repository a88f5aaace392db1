package dev.skerry.platform.security;

import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.error.Failures;
import dev.skerry.platform.error.ProblemReplies;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.DefaultSecurityFilterChain;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/** Gathers every feature's {@link AccessRules} into two chains: one for open calls, and one for all the rest. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    @Bean
    @Order(1)
    SecurityFilterChain openChain(SecurityEntry entry) {
        return new DefaultSecurityFilterChain(entry::isOpen);
    }

    @Bean
    @Order(2)
    SecurityFilterChain guardedChain(HttpSecurity http, List<AccessRules> features, ProblemReplies problems) {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .headers(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerFilter(features, problems), AnonymousAuthenticationFilter.class)
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint(
                                (request, response, cause) -> problems.write(unauthorized(), response))
                        .accessDeniedHandler((request, response, cause) -> problems.write(forbidden(), response)))
                .authorizeHttpRequests(rules -> {
                    features.forEach(feature -> feature.declare(rules));
                    // A path that no rule knows is a typo, which no token would mend.
                    rules.anyRequest().access((caller, request) -> {
                        throw Failures.ofStatus(HttpStatus.NOT_FOUND.value());
                    });
                })
                .build();
    }

    private static ApiException unauthorized() {
        return new ApiException(
                HttpStatus.UNAUTHORIZED,
                "unauthorized",
                "This call needs a valid token in the header Authorization: Bearer <token>.");
    }

    private static ApiException forbidden() {
        return new ApiException(HttpStatus.FORBIDDEN, "forbidden", "This token does not open this call.");
    }
}
