package dev.skerry.platform.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.List;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;

/** The groups of calls, in the order that a newcomer needs them. Each is a class of a generated client. */
@Component
final class Groups implements GlobalOpenApiCustomizer {
    private static final String OPERATOR = "Operator";

    private static final List<Tag> IN_ORDER = List.of(
            group("Worlds", "A seed is a world. Create one only to change its settings."),
            group("Terrain", "Tiles, one at a time or by the rectangle."),
            group("Islands", "Each island's name, size and exact shape."),
            group("Towns and docks", "The places on the islands."),
            group("Roads and rivers", "Their paths, tile by tile."),
            group("Routes and sight", "The way from here to there, what is in reach, and what can be seen."),
            group("Pictures", "Maps, map tiles and tile art, as PNG."),
            group("Exports", "Files for Tiled, GIS programs and terrain engines."),
            group("Seed search", "Seeds whose worlds meet your conditions."),
            group("Games", "One playthrough on a world, and its save."),
            group("Players", "Joining, moving and discovering."),
            group("Edits", "Painted terrain and built structures."),
            group("Game view", "The calls on terrain, with a game's edits."),
            group("Player view", "The terrain that one player has explored."),
            group(OPERATOR, "Off until the server has an operator key."));

    @Override
    public void customise(OpenAPI api) {
        var key = List.of(new SecurityRequirement().addList(ApiDocument.OPERATOR_KEY));
        ApiDocument.operations(api)
                .filter(operation -> key.equals(operation.getSecurity()))
                .forEach(operation -> operation.setTags(List.of(OPERATOR)));
        api.setTags(IN_ORDER);
    }

    private static Tag group(String name, String description) {
        return new Tag().name(name).description(description);
    }
}
