package dev.skerry.terrain;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What lies at each of many points, in the order that they were given. */
@SuppressWarnings("ArrayRecordComponent") // A reply is written, never compared.
record TileColumns(
        @Schema(description = "Terrain codes.") int[] terrain,

        @Schema(description = "Island ids, with null on sea and lake.") @Nullable
        String[] islandId) {

    /** Takes the points sector by sector, so that each sector is fetched once and only one is held at a time. */
    static TileColumns lookUp(WorldView view, List<Point> points, Limits limits) {
        if (points.size() > limits.lookupPoints()) {
            throw ApiException.overLimit(
                    "points",
                    "A lookup takes at most " + limits.lookupPoints() + " points, not " + points.size() + ".");
        }
        Bounds extent = view.extent();
        Map<SectorPos, IntStream.Builder> places = new HashMap<>();
        for (int place = 0; place < points.size(); place++) {
            Point point = points.get(place);
            if (!extent.contains(point)) {
                Limits.requireInside(view, "points[" + place + "]", point);
            }
            places.computeIfAbsent(SectorPos.containing(point, view.sectorSize()), pos -> IntStream.builder())
                    .add(place);
        }
        limits.requireTouchable(view, "points", places.size());
        TileColumns columns = new TileColumns(new int[points.size()], new String[points.size()]);
        places.forEach((pos, inSector) -> columns.fill(
                view.sector(pos), view.ground(pos), points, inSector.build().toArray()));
        return columns;
    }

    private void fill(Sector sector, Ground ground, List<Point> points, int[] places) {
        String[] ids =
                sector.islands().stream().map(island -> island.id().toString()).toArray(String[]::new);
        for (int place : places) {
            Point point = points.get(place);
            terrain[place] = ground.value(Layer.TERRAIN, point);
            boolean water =
                    Terrain.of(sector.ground().value(Layer.TERRAIN, point)).isOpenWater();
            Island island = water ? null : sector.islandAt(point);
            islandId[place] = island == null ? null : ids[island.id().index()];
        }
    }
}
