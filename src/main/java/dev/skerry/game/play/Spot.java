package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a player is at. */
record Spot(
        @Schema(description = "Null at sea.") @Nullable FeatureId islandId,

        @Schema(description = "The town on one of the eight tiles round the player, or null.") @Nullable
        FeatureId townId) {

    static Spot of(WorldView world, Point tile) {
        Sector sector = world.sector(SectorPos.containing(tile, world.sectorSize()));
        Island island = isAboard(world, tile) ? null : sector.islandAt(tile);
        Bounds beside = Bounds.around(tile, 1);
        FeatureId town = sector.towns().stream()
                .filter(near -> beside.contains(near.position()) && shows(world, near.position(), Terrain.TOWN))
                .map(Town::id)
                .findFirst()
                .orElse(null);
        return new Spot(island == null ? null : island.id(), town);
    }

    static boolean isAboard(TerrainView world, Point tile) {
        return shows(world, tile, Terrain.SEA);
    }

    /** A town or dock that has been painted over is not there to be found. */
    static boolean shows(TerrainView world, Point tile, Terrain terrain) {
        return world.groundAt(tile).value(Layer.TERRAIN, tile) == terrain.code();
    }
}
