package dev.skerry.world;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.platform.json.Colors;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Island")
record IslandReply(
        FeatureId id,
        String name,
        String color,
        Bounds bounds,

        @Schema(description = "All its tiles, shallows included.")
        int area,

        @Schema(description = "Its tiles above the shallows.")
        int landArea,

        Point lowPoint,
        int townCount,

        @Schema(description = "Its exact tiles. Only in the reply for one island.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Shape shape) {

    static IslandReply of(Sector sector, Island island, @Nullable Shape shape) {
        int towns = 0;
        for (Town town : sector.towns()) {
            towns += town.islandId().index() == island.id().index() ? 1 : 0;
        }
        return new IslandReply(
                island.id(),
                island.name(),
                Colors.hex(island.color()),
                island.bounds(),
                island.area(),
                island.landArea(),
                island.lowPoint(),
                towns,
                shape);
    }
}
