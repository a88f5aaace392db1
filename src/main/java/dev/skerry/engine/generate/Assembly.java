package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Link;
import dev.skerry.engine.generate.Draft.Works;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.FeatureId.Kind;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.model.Town;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Turns a finished draft into a {@link Sector}: things get their ids, names and global coordinates. */
final class Assembly {
    private final Draft draft;
    private final SectorPos pos;
    private final Bounds bounds;
    private final Names names;
    private final List<Island> islands = new ArrayList<>();
    private final List<Town> towns = new ArrayList<>();
    private final List<Dock> docks = new ArrayList<>();
    private final List<Road> roads = new ArrayList<>();
    private final List<River> rivers = new ArrayList<>();

    Assembly(Draft draft, SectorPos pos, Names names) {
        this.draft = draft;
        this.pos = pos;
        this.names = names;
        bounds = pos.bounds(draft.size());
    }

    Sector finish(SectorKind kind) {
        draft.works().forEach(this::add);
        Ground ground = new Ground(pos, draft.terrain(), draft.relief(), List.of());
        Coast coast = draft.coast();
        return new Sector(kind, ground, coast.raised(), coast.lakeCount(), islands, towns, docks, roads, rivers);
    }

    private void add(Works works) {
        Landmass mass = works.island();
        FeatureId island = nextId(Kind.ISLAND, islands);
        islands.add(new Island(
                island,
                names.island(island),
                Island.colorFor(pos, island.index()),
                shape(mass.runs()),
                mass.landArea(),
                point(mass.lowTile())));

        List<FeatureId> stops = new ArrayList<>();
        for (int i = 0; i < works.towns().size(); i++) {
            FeatureId id = nextId(Kind.TOWN, towns);
            Point position = point(works.towns().get(i));
            towns.add(new Town(
                    id,
                    names.town(id, island),
                    island,
                    position,
                    point(works.gates().get(i))));
            stops.add(id);
        }
        List<Town> ownTowns = towns.subList(towns.size() - stops.size(), towns.size());
        for (int i = 0; i < works.docks().size(); i++) {
            FeatureId id = nextId(Kind.DOCK, docks);
            Point position = point(works.docks().get(i));
            Town nearest =
                    Collections.min(ownTowns, Comparator.comparingDouble(town -> position.distanceTo(town.position())));
            docks.add(new Dock(id, names.dock(id, island, nearest.name()), island, position));
            stops.add(id);
        }
        for (Link link : works.roads()) {
            FeatureId id = nextId(Kind.ROAD, roads);
            roads.add(new Road(id, island, stops.get(link.from()), stops.get(link.to()), trail(link.tiles())));
        }
        for (IntList course : works.rivers()) {
            rivers.add(new River(nextId(Kind.RIVER, rivers), island, trail(course)));
        }
    }

    private FeatureId nextId(Kind kind, List<?> earlier) {
        return new FeatureId(kind, pos, earlier.size());
    }

    private Point point(int tile) {
        return new Point(bounds.minX() + draft.x(tile), bounds.minY() + draft.y(tile));
    }

    private Shape shape(Runs runs) {
        Shape.Builder shape = new Shape.Builder();
        for (int run = 0; run < runs.count(); run++) {
            shape.add(bounds.minY() + runs.y(run), bounds.minX() + runs.first(run), bounds.minX() + runs.last(run));
        }
        return shape.build();
    }

    private Trail trail(IntList tiles) {
        byte[] steps = new byte[tiles.size() - 1];
        for (int i = 0; i < steps.length; i++) {
            int from = tiles.get(i);
            int to = tiles.get(i + 1);
            steps[i] = (byte) Direction.of(draft.x(to) - draft.x(from), draft.y(to) - draft.y(from))
                    .code();
        }
        return new Trail(point(tiles.get(0)), steps);
    }
}
