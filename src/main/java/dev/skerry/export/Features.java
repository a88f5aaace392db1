package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What lies in a rectangle besides terrain. It keeps no sector, so that large ones may leave memory meanwhile.
 *
 * @param islands those whose bounds meet the rectangle, not yet cut to it
 * @param roads all those of the sectors that it touches, as are the rivers
 * @param structures the boxes of a game's structures, cut to the rectangle
 */
record Features(
        Bounds area,
        List<Island> islands,
        List<River> rivers,
        List<Road> roads,
        Set<Box> structures,
        List<Marker> markers) {

    /** A town, a dock or the spawn. The last has no id and names no island. */
    record Marker(String kind, String name, Point position, List<Property> properties) {}

    static Features in(WorldView view, Bounds area) {
        return in(view, area, ground -> {});
    }

    /** Also hands over each sector's ground. Four of the largest outgrow the cache, so asking again would rebuild them. */
    static Features in(WorldView view, Bounds area, Consumer<Ground> reader) {
        Features features = new Features(
                area,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new LinkedHashSet<>(),
                new ArrayList<>());
        for (SectorPos pos : area.sectors(view.sectorSize())) {
            Sector sector = view.sector(pos);
            Ground ground = view.isPristine(pos) ? sector.ground() : view.ground(pos);
            features.add(sector);
            ground.structures().forEach(features::add);
            reader.accept(ground);
        }
        features.markers.removeIf(marker -> !area.contains(marker.position()));
        return features;
    }

    private void add(Sector sector) {
        sector.islands().stream()
                .filter(island -> island.bounds().intersects(area))
                .forEach(islands::add);
        rivers.addAll(sector.rivers());
        roads.addAll(sector.roads());
        for (Town town : sector.towns()) {
            markers.add(new Marker("town", town.name(), town.position(), Property.ids(town.id(), town.islandId())));
        }
        for (Dock dock : sector.docks()) {
            markers.add(new Marker("dock", dock.name(), dock.position(), Property.ids(dock.id(), dock.islandId())));
        }
        if (sector.pos().equals(SectorPos.HOME)) {
            markers.add(new Marker("spawn", "spawn", sector.spawn(), List.of()));
        }
    }

    private void add(Box box) {
        if (box.footprint().intersects(area)) {
            structures.add(new Box(box.footprint().intersection(area), box.minZ(), box.maxZ()));
        }
    }
}
