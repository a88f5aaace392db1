package dev.skerry.game.play;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.platform.json.Colors;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a player has found, in the order of finding, and cut to the tiles that they have explored. */
record QuestLog(
        List<FoundIsland> islands,
        List<Town> towns,
        List<Dock> docks,

        @Schema(description = "Those of which any tile is explored, on the first page.")
        List<StructureJson> structures,

        @Schema(description = "The value of `after` for the next page. Left out on the last.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        String next) {

    record FoundIsland(
            FeatureId id,
            String name,
            String color,

            @Schema(description = "The explored part of the island.")
            Shape shape) {

        static FoundIsland of(Island island, Explored explored) {
            Shape known = Explored.of(island.shape()).intersection(explored).shape();
            return new FoundIsland(island.id(), island.name(), Colors.hex(island.color()), known);
        }
    }
}
