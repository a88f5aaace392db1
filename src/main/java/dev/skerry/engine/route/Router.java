package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.grid.Trail;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds routes and reaches over any terrain. It is thread-safe and owns bounded caches and pools, so share one. No
 * answer depends on what they hold. Every point given must lie inside the view's extent.
 */
public final class Router {
    /** How far apart a route's ends may be on each axis. */
    public static final int MAX_SPAN = 2048;

    public static final int MAX_REACH_BUDGET = 500;

    /** How many tiles one search may look at by default, at four bytes each. */
    public static final int DEFAULT_WORK_BUDGET = 12 << 20;

    private final Charts charts = new Charts();
    private final Workspaces workspaces;

    public Router() {
        this(DEFAULT_WORK_BUDGET);
    }

    public Router(int workBudget) {
        workspaces = new Workspaces(workBudget);
    }

    /**
     * The cheapest route of those inside the smallest rectangle of sectors that holds both ends.
     *
     * @throws SearchLimitException if the ends are too far apart or the work budget is spent
     */
    public Route route(TerrainView view, Point from, Point to, Mode mode) {
        requireWithinSpan(from, to);
        Window window = window(view, Bounds.spanning(from, to), mode);
        int start = window.node(from);
        int goal = window.node(to);
        if (!Footing.canStand(window.footing(start))) {
            return Route.NoWay.BLOCKED_START;
        }
        if (!Footing.canStand(window.footing(goal))) {
            return Route.NoWay.BLOCKED_GOAL;
        }
        if (!Connectivity.connects(window, start, goal)) {
            return Route.NoWay.NOT_CONNECTED;
        }
        try (Workspace workspace = workspaces.borrow()) {
            Search search = new Search(window, workspace, start);
            int[] way = search.wayTo(goal);
            Straightener.straighten(search, way);
            return describe(from, way, search);
        }
    }

    /** Every tile that costs at most the budget to reach, which is none from a tile that cannot be stood on. */
    public Shape reach(TerrainView view, Point from, double budget, Mode mode) {
        if (!(budget >= 0 && budget <= MAX_REACH_BUDGET)) {
            throw new IllegalArgumentException("A budget must be from 0 to " + MAX_REACH_BUDGET + ", not " + budget);
        }
        Bounds area = Bounds.around(from, (long) budget).intersection(view.extent());
        Window window = window(view, area, mode);
        int start = window.node(from);
        if (!Footing.canStand(window.footing(start))) {
            return Shape.EMPTY;
        }
        try (Workspace workspace = workspaces.borrow()) {
            Search search = new Search(window, workspace, start);
            search.spread((int) (budget * Move.WEIGHT_PER_COST));
            return settled(search, window, area);
        }
    }

    /** Refuses ends that are too far apart, as {@link #route} does before any other work. */
    public static void requireWithinSpan(Point from, Point to) {
        long span = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        if (span > MAX_SPAN) {
            throw new SearchLimitException(
                    SearchLimitException.Limit.SPAN,
                    "The ends are " + span + " tiles apart on one axis, and may be at most " + MAX_SPAN
                            + ". Ask for the journey in stretches.");
        }
    }

    private Window window(TerrainView view, Bounds area, Mode mode) {
        return new Window(area, view.sectorSize(), pos -> charts.of(view.ground(pos), mode));
    }

    private static Route.Found describe(Point from, int[] way, Search search) {
        byte[] steps = new byte[way.length - 1];
        List<Route.Leg> legs = new ArrayList<>();
        Mode legMode = Mode.WALK;
        int legStart = 0;
        double legCost = 0;
        double cost = 0;
        for (int i = 0; i < steps.length; i++) {
            Direction direction = Move.direction(Move.between(way[i], way[i + 1]));
            int here = search.cell(way[i]);
            int there = search.cell(way[i + 1]);
            Mode mode = Footing.modeOf(Footing.means(
                    here, there, search.cell(way[i] + direction.dx()), search.cell(way[i + 1] - direction.dx())));
            if (mode != legMode && i > 0) {
                legs.add(new Route.Leg(legMode, legStart, i, legCost));
                legStart = i;
                legCost = 0;
            }
            double stepCost = Footing.stepCost(here, there, direction.isDiagonal());
            steps[i] = (byte) direction.code();
            legMode = mode;
            legCost += stepCost;
            cost += stepCost;
        }
        if (steps.length > 0) {
            legs.add(new Route.Leg(legMode, legStart, steps.length, legCost));
        }
        return new Route.Found(new Trail(from, steps), cost, legs);
    }

    private static Shape settled(Search search, Window window, Bounds area) {
        Shape.Builder shape = new Shape.Builder();
        int width = area.width();
        for (long y = area.minY(); y <= area.maxY(); y++) {
            int row = window.node(new Point(area.minX(), y));
            for (int x = 0; x < width; x++) {
                if (!search.isTouched(row + x)) {
                    x += Node.PAGE_SIDE - 1 - Node.x(row + x) % Node.PAGE_SIDE;
                } else if (search.isSettled(row + x)) {
                    int first = x;
                    while (x + 1 < width && search.isSettled(row + x + 1)) {
                        x++;
                    }
                    shape.add(y, area.minX() + first, area.minX() + x);
                }
            }
        }
        return shape.build();
    }
}
