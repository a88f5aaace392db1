package dev.skerry.terrain;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.http.Items;
import dev.skerry.platform.json.Colors;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Terrain")
class TerrainKindController {

    record TerrainKind(
            int code,
            Terrain name,

            @Schema(description = "The cost on foot, or null where impassable.") @Nullable
            Integer walk,

            @Schema(description = "The cost by boat, or null where impassable.") @Nullable
            Integer sail,

            @Schema(description = "How many cells above the ground block the view.")
            int obstacleHeight,

            String color) {

        static TerrainKind of(Terrain terrain) {
            return new TerrainKind(
                    terrain.code(),
                    terrain,
                    cost(terrain.walkCost()),
                    cost(terrain.sailCost()),
                    terrain.obstacleHeight(),
                    Colors.hex(terrain.color()));
        }

        private static @Nullable Integer cost(int cost) {
            return cost == Terrain.IMPASSABLE ? null : cost;
        }
    }

    @GetMapping(ApiPaths.API + "/terrains")
    @Operation(
            summary = "List the kinds of terrain",
            description = "The codes that regions use, with each one's costs and colour.")
    Items<TerrainKind> listTerrains() {
        return new Items<>(Terrain.ALL.stream().map(TerrainKind::of).toList());
    }
}
