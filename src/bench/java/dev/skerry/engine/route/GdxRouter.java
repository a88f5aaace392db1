package dev.skerry.engine.route;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.TerrainView;

/**
 * The peer at its best: gdx-ai's A* over a graph built beforehand, with the same steps, costs and area as the router,
 * each cost worked out in advance, the octile heuristic, and its search records and path reused.
 */
final class GdxRouter implements IndexedGraph<GdxRouter.Tile> {
    private static final float DIAGONAL_EXTRA = (float) (Math.sqrt(2) - 1);

    private final Bounds area;
    private final Tile[] tiles;
    private final IndexedAStarPathFinder<Tile> finder;
    private final GraphPath<Connection<Tile>> path = new DefaultGraphPath<>();
    private int count;

    record Tile(int index, int x, int y, Array<Connection<Tile>> edges) {}

    private record Edge(Tile getFromNode, Tile getToNode, float getCost) implements Connection<Tile> {}

    GdxRouter(TerrainView view, Bounds area, Mode mode) {
        this.area = area;
        tiles = new Tile[area.width() * area.height()];
        Stepper stepper = new Stepper(view, mode);
        for (int i = 0; i < tiles.length; i++) {
            if (stepper.canStand(point(i))) {
                tiles[i] = new Tile(count++, i % area.width(), i / area.width(), new Array<>(Direction.ALL.size()));
            }
        }
        for (int i = 0; i < tiles.length; i++) {
            Tile from = tiles[i];
            for (int d = 0; from != null && d < Direction.ALL.size(); d++) {
                stepper.step(point(i), Direction.ALL.get(d))
                        .filter(step -> area.contains(step.to()))
                        .ifPresent(step -> from.edges().add(new Edge(from, tile(step.to()), (float) step.cost())));
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** The cost of the cheapest route, or 0 if there is none. */
    double cost(Point from, Point to) {
        path.clear();
        finder.searchConnectionPath(tile(from), tile(to), GdxRouter::octile, path);
        double cost = 0;
        for (int i = 0; i < path.getCount(); i++) {
            cost += path.get(i).getCost();
        }
        return cost;
    }

    @Override
    public int getIndex(Tile tile) {
        return tile.index();
    }

    @Override
    public int getNodeCount() {
        return count;
    }

    @Override
    public Array<Connection<Tile>> getConnections(Tile tile) {
        return tile.edges();
    }

    private static float octile(Tile from, Tile to) {
        int dx = Math.abs(from.x() - to.x());
        int dy = Math.abs(from.y() - to.y());
        return Math.max(dx, dy) + DIAGONAL_EXTRA * Math.min(dx, dy);
    }

    private Point point(int place) {
        return new Point(area.minX() + place % area.width(), area.minY() + place / area.width());
    }

    private Tile tile(Point point) {
        return tiles[(int) ((point.y() - area.minY()) * area.width() + point.x() - area.minX())];
    }
}
