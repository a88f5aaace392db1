package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Town;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules of towns, docks and roads. */
final class SettlementRules {
    private final Specimen it;

    /** The tiles that some town, dock or road accounts for. */
    private final BitSet built = new BitSet();

    SettlementRules(Specimen specimen) {
        it = specimen;
    }

    void check() {
        it.sector.islands().forEach(this::checkIsland);
        for (int tile = 0; tile < it.islandOf.length; tile++) {
            if (built.get(tile) != (it.terrain(tile).isPaved() || it.terrain(tile) == Terrain.TOWN)) {
                it.require(false, "the terrain shows what is listed, and nothing else", it.point(tile));
            }
        }
    }

    private void checkIsland(Island island) {
        List<Town> towns = it.sector.towns().stream()
                .filter(town -> town.islandId().equals(island.id()))
                .toList();
        List<Dock> docks = it.sector.docks().stream()
                .filter(dock -> dock.islandId().equals(island.id()))
                .toList();
        it.require(towns.size() == 1 + island.landArea() / it.settings.tilesPerTown(), "the town count", island.id());
        it.require(!docks.isEmpty(), "every island has a dock", island.id());

        Map<FeatureId, Point> entrances = new HashMap<>();
        for (Town town : towns) {
            checkTown(town, towns);
            entrances.put(town.id(), town.gate());
        }
        for (Dock dock : docks) {
            int tile = it.tile(dock.position());
            it.require(it.terrain(tile) == Terrain.DOCK && isOn(island.id(), tile), "a dock is on its island", dock);
            it.require(it.plain.hasSeaBeside(tile), "a dock has the sea on one side", dock);
            entrances.put(dock.id(), dock.position());
        }
        List<Road> roads = it.sector.roads().stream()
                .filter(road -> road.islandId().equals(island.id()))
                .toList();
        roads.forEach(road -> checkRoad(road, entrances));
        it.require(
                joinedTo(towns.get(0).id(), roads).equals(entrances.keySet()), "roads make one network", island.id());
    }

    private void checkTown(Town town, List<Town> neighbours) {
        int tile = it.tile(town.position());
        built.set(tile);
        it.require(it.terrain(tile) == Terrain.TOWN && it.plain.isDry(tile), "a town is a tile of dry land", town);
        for (int near : it.plain.square(tile)) {
            it.require(isOn(town.islandId(), near), "a town and its neighbours are on its island", town);
            it.require(near == tile || it.terrain(near).isWalkable(), "a town can be walked round", town);
        }
        it.require(
                town.gate().distanceTo(town.position()) == 1 && it.terrain(town.gate()) == Terrain.ROAD,
                "the gate is a road tile beside the town",
                town);
        for (Town other : neighbours) {
            boolean apart = other.position().distanceTo(town.position()) >= Towns.MIN_SPACING;
            it.require(apart || other.equals(town), "towns are spaced apart", town);
        }
    }

    private void checkRoad(Road road, Map<FeatureId, Point> entrances) {
        List<Point> path = road.path().points();
        it.require(
                path.get(0).equals(entrances.get(road.from()))
                        && path.get(path.size() - 1).equals(entrances.get(road.to())),
                "a road runs from one entrance to the other",
                road.id());
        Point before = path.get(0);
        for (Point at : path) {
            int tile = it.tile(at);
            built.set(tile);
            it.require(it.terrain(tile).isPaved() && isOn(road.islandId(), tile), "a road is paved, on its island", at);
            it.require(
                    it.terrain(new Point(at.x(), before.y())).isWalkable()
                            && it.terrain(new Point(before.x(), at.y())).isWalkable(),
                    "a road cuts no corner that a walker cannot",
                    at);
            it.require(
                    Arrays.stream(it.plain.square(tile))
                            .mapToObj(it::terrain)
                            .allMatch(near -> near.obstacleHeight() == 0 || near == Terrain.TOWN),
                    "a road's verges are cleared",
                    at);
            before = at;
        }
    }

    private boolean isOn(FeatureId island, int tile) {
        return it.islandOf[tile] == island.index();
    }

    private static Set<FeatureId> joinedTo(FeatureId start, List<Road> roads) {
        Set<FeatureId> joined = new HashSet<>(Set.of(start));
        for (int before = 0; before < joined.size(); ) {
            before = joined.size();
            for (Road road : roads) {
                if (joined.contains(road.from()) || joined.contains(road.to())) {
                    joined.addAll(List.of(road.from(), road.to()));
                }
            }
        }
        return joined;
    }
}
