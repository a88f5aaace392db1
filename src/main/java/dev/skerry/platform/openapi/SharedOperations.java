package dev.skerry.platform.openapi;

import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Completes the operations under a world, a game and a player. One controller method may serve all three, so it cannot
 * say which path parameters and token each needs, nor give each a name of its own.
 */
@Component
final class SharedOperations implements OpenApiCustomizer {
    /** What springdoc adds to tell equal ids apart. It depends on the order of scanning. */
    private static final Pattern NUMBERING = Pattern.compile("_\\d+$");

    private static final Pattern VERB = Pattern.compile("^[a-z]+");

    @Override
    public void customise(OpenAPI api) {
        Set<String> worldCalls = new HashSet<>();
        forEachOperation(api, (path, operation) -> {
            operation.setOperationId(
                    NUMBERING.matcher(operation.getOperationId()).replaceFirst(""));
            if (path.startsWith(ApiPaths.WORLD)) {
                worldCalls.add(operation.getOperationId());
            }
        });
        forEachOperation(api, (path, operation) -> {
            addPathParameter(path, operation, "player", "The player's id.", "PLAYER_ID");
            addPathParameter(path, operation, "game", "The game's id, from POST /games.", "GAME_ID");
            addPathParameter(
                    path, operation, "world", "A seed of letters, digits, _ and -, or an id from POST /worlds.", "42");
            if (path.startsWith(ApiPaths.GAME)) {
                operation.setSecurity(List.of(new SecurityRequirement().addList(ApiDocument.GAME_TOKEN)));
                if (worldCalls.contains(operation.getOperationId())) {
                    rename(operation, path.startsWith(ApiPaths.PLAYER) ? "Player" : "Game");
                }
            }
        });
    }

    /** Makes {@code getTile} into {@code getGameTile}, and lists it apart from the world's. */
    private static void rename(Operation operation, String viewer) {
        operation.setOperationId(VERB.matcher(operation.getOperationId()).replaceFirst("$0" + viewer));
        operation.setTags(List.of(viewer + " view"));
    }

    private static void addPathParameter(
            String path, Operation operation, String name, String description, String example) {
        if (!path.contains("{" + name + "}")) {
            return;
        }
        List<Parameter> parameters = new ArrayList<>(Objects.requireNonNullElse(operation.getParameters(), List.of()));
        parameters.removeIf(declared -> declared.getName().equals(name));
        parameters.add(
                0,
                new PathParameter()
                        .name(name)
                        .description(description)
                        .schema(new StringSchema())
                        .example(example));
        operation.setParameters(parameters);
    }

    private static void forEachOperation(OpenAPI api, BiConsumer<String, Operation> action) {
        api.getPaths()
                .forEach((path, item) -> item.readOperations().forEach(operation -> action.accept(path, operation)));
    }
}
