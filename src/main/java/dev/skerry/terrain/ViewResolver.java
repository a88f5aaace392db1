package dev.skerry.terrain;

import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.WorldView;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.fog.FoggedWorlds;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.world.Worlds;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives a controller the {@link WorldView} that its path names, so that each terrain call is written once. */
@Component
final class ViewResolver implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private final Worlds worlds;
    private final EditedWorlds games;
    private final FoggedWorlds players;

    ViewResolver(Worlds worlds, EditedWorlds games, FoggedWorlds players) {
        this.worlds = worlds;
        this.games = games;
        this.players = players;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return TerrainView.class.isAssignableFrom(parameter.getParameterType());
    }

    @Override
    public WorldView resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest webRequest,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = (HttpServletRequest) webRequest.getNativeRequest();
        String game = ApiPaths.variable(request, "game");
        if (game == null) {
            return worlds.get(Objects.requireNonNull(ApiPaths.variable(request, "world")));
        }
        String player = ApiPaths.variable(request, "player");
        return player == null ? games.get(game) : players.get(game, player);
    }
}
