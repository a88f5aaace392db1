package dev.skerry.game;

import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.security.AccessRules;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AuthorizeHttpRequestsConfigurer;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.stereotype.Component;

/** Anyone may create or load a game. A player's token opens the calls listed here, and the owner's all the game's. */
@Component
final class GameAccess implements AccessRules {

    private static final String[] PLAYER_CALLS = Stream.of(
                    "/moves", "/discoveries", "/explored", "/region", "/map.png", "/map/*/*/*")
            .map(call -> ApiPaths.PLAYER + call)
            .toArray(String[]::new);

    private final Tokens tokens;

    GameAccess(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public @Nullable Authentication authenticate(String token) {
        return tokens.find(token)
                .map(caller -> UsernamePasswordAuthenticationToken.authenticated(caller, null, List.of()))
                .orElse(null);
    }

    @Override
    public void declare(
            AuthorizeHttpRequestsConfigurer<HttpSecurity>.AuthorizationManagerRequestMatcherRegistry rules) {
        var ownerOrPlayer = ofThisGame((caller, player) -> caller.isOwner() || player.equals(caller.playerId()));
        rules.requestMatchers(ApiPaths.GAMES).permitAll();
        rules.requestMatchers(HttpMethod.POST, ApiPaths.GAMES + "/load").permitAll();
        rules.requestMatchers(HttpMethod.GET, ApiPaths.PLAYER).access(ownerOrPlayer);
        rules.requestMatchers(PLAYER_CALLS).access(ownerOrPlayer);
        rules.requestMatchers(ApiPaths.GAME + "/**").access(ofThisGame((caller, player) -> caller.isOwner()));
    }

    /** Admits a token of the path's game if it passes a test, which is also given the path's player. */
    private static AuthorizationManager<RequestAuthorizationContext> ofThisGame(BiPredicate<Caller, String> test) {
        return (authentication, request) -> {
            Map<String, String> path = request.getVariables();
            return new AuthorizationDecision(authentication.get().getPrincipal() instanceof Caller caller
                    && caller.gameId().equals(path.get("game"))
                    && test.test(caller, path.getOrDefault("player", "")));
        };
    }
}
