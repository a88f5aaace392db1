package dev.skerry.world;

import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.http.ParameterText;
import dev.skerry.platform.limit.Limits;

/** The ends of a journey, which a client may give as a tile or as the id of a town or dock. */
public final class Places {
    private Places() {}

    /** The tile that {@code x,y} or an id names. For a town's id that is its gate. */
    public static Point read(WorldView view, String field, String text) {
        FeatureId.Kind kind = FeatureId.parse(text).map(FeatureId::kind).orElse(null);
        if (kind == FeatureId.Kind.TOWN) {
            return Features.town(view, field, text).gate();
        }
        if (kind == FeatureId.Kind.DOCK) {
            return Features.dock(view, field, text).position();
        }
        try {
            return Limits.requireInside(view, field, ParameterText.point(text));
        } catch (IllegalArgumentException notAPoint) {
            throw ApiException.invalid(
                    field, field + " must be a tile as x,y or the id of a town or dock, not '" + text + "'.");
        }
    }

    /** The gate of the town that stands on this tile, or else the tile. A game may have painted the town away. */
    public static Point approach(WorldView view, Point tile) {
        if (view.groundAt(tile).value(Layer.TERRAIN, tile) != Terrain.TOWN.code()) {
            return tile;
        }
        Town town = view.sector(SectorPos.containing(tile, view.sectorSize())).townAt(tile);
        return town == null ? tile : town.gate();
    }
}
