package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;

/** The rules of movement and Dijkstra's search within an area, written the plain way, sharing nothing with the router. */
final class PlainDijkstra {
    static final double NO_WAY = Double.POSITIVE_INFINITY;

    private final Bounds area;
    private final Mode mode;
    private final Terrain[] tiles;
    private final double[] costs;

    private record Visit(Point tile, double cost) {}

    PlainDijkstra(TerrainView view, Bounds area, Mode mode, Point from) {
        this.area = area;
        this.mode = mode;
        tiles = new Terrain[area.width() * area.height()];
        for (int i = 0; i < tiles.length; i++) {
            Point tile = new Point(area.minX() + i % area.width(), area.minY() + i / area.width());
            Ground ground = view.groundAt(tile);
            tiles[i] = ground.isBlocked(tile) ? Terrain.MOUNTAINS : Terrain.of(ground.value(Layer.TERRAIN, tile));
        }
        costs = new double[tiles.length];
        Arrays.fill(costs, NO_WAY);
        if (canStand(from)) {
            spread(from);
        }
    }

    double costTo(Point tile) {
        return area.contains(tile) ? costs[index(tile)] : NO_WAY;
    }

    boolean canStand(Point tile) {
        Terrain terrain = at(tile);
        return switch (mode) {
            case ROAD -> terrain.isPaved();
            case WALK -> terrain.isWalkable();
            case SAIL -> terrain.sailCost() > 0;
            case TRAVEL -> terrain.isWalkable() || terrain.sailCost() > 0;
        };
    }

    double stepCost(Point from, Point to) {
        if (!canStand(from) || !canStand(to)) {
            return NO_WAY;
        }
        return Math.min(
                mode == Mode.SAIL ? NO_WAY : stepCost(from, to, Terrain::walkCost),
                mode == Mode.SAIL || mode == Mode.TRAVEL ? stepCost(from, to, Terrain::sailCost) : NO_WAY);
    }

    double stepCost(Point from, Point to, ToIntFunction<Terrain> cost) {
        int here = cost.applyAsInt(at(from));
        int there = cost.applyAsInt(at(to));
        boolean legal = here > 0
                && there > 0
                && cost.applyAsInt(at(new Point(from.x(), to.y()))) > 0
                && cost.applyAsInt(at(new Point(to.x(), from.y()))) > 0;
        return legal ? (here + there) / 2.0 * from.distanceTo(to) : NO_WAY;
    }

    private void spread(Point from) {
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        costs[index(from)] = 0;
        open.add(new Visit(from, 0));
        while (!open.isEmpty()) {
            Visit visit = open.poll();
            if (visit.cost() > costTo(visit.tile())) {
                continue;
            }
            for (Direction direction : Direction.ALL) {
                Point next = visit.tile().step(direction);
                double cost = visit.cost() + stepCost(visit.tile(), next);
                if (cost < costTo(next)) {
                    costs[index(next)] = cost;
                    open.add(new Visit(next, cost));
                }
            }
        }
    }

    private Terrain at(Point tile) {
        return area.contains(tile) ? tiles[index(tile)] : Terrain.MOUNTAINS;
    }

    private int index(Point tile) {
        return (int) ((tile.y() - area.minY()) * area.width() + tile.x() - area.minX());
    }
}
