package dev.skerry.game.play;

import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.fog.FoggedWorld;
import dev.skerry.game.fog.FoggedWorlds;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.PLAYER)
@Tag(name = "Players")
class ExplorationController {

    /** What building a shape may take for each tile of the most ragged fog. */
    private static final int BYTES_PER_TILE = 40;

    private final FoggedWorlds worlds;
    private final QuestLogs logs;
    private final Limits limits;
    private final Gate gate;

    ExplorationController(FoggedWorlds worlds, QuestLogs logs, Limits limits, Gate gate) {
        this.worlds = worlds;
        this.logs = logs;
        this.limits = limits;
        this.gate = gate;
    }

    record ExploredTiles(Shape shape) {}

    @GetMapping("/explored")
    @Operation(summary = "Get the explored tiles", description = "Those in a rectangle, by default the home sector.")
    ExploredTiles getExplored(@PathVariable String game, @PathVariable String player, Rect rect) {
        FoggedWorld world = worlds.get(game, player);
        Explored tiles = world.explored().within(rect.resolve(world, limits));
        return new ExploredTiles(gate.run(BYTES_PER_TILE * tiles.tileCount(), tiles::shape));
    }

    @GetMapping("/discoveries")
    @Operation(
            summary = "Get the quest log",
            description = "The islands, towns, docks and structures found so far. Shapes and boxes are cut to what is"
                    + " explored. A log that spans more sectors than one request may touch comes in pages.")
    QuestLog getDiscoveries(
            @PathVariable String game,
            @PathVariable String player,
            @Parameter(description = "The `next` of the page before.", example = "0") @RequestParam(defaultValue = "0")
                    int after) {
        Limits.requireWithin("after", after, 0, Integer.MAX_VALUE);
        return logs.get(game, player, after);
    }
}
