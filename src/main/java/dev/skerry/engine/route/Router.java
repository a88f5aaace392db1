package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.TerrainView;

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

    /** Covers any sector that can have landmarks, so that whether the budget is spent never depends on them. */
    public static final int MIN_WORK_BUDGET = Surveyor.MAX_SECTOR_SIZE * Surveyor.MAX_SECTOR_SIZE;

    private final Charts charts = new Charts();
    private final Workspaces workspaces;
    private final Surveyor surveyor = new Surveyor();

    public Router() {
        this(DEFAULT_WORK_BUDGET);
    }

    public Router(int workBudget) {
        if (workBudget < MIN_WORK_BUDGET) {
            throw new IllegalArgumentException(
                    "A route's work budget must be at least " + MIN_WORK_BUDGET + " tiles, not " + workBudget);
        }
        workspaces = new Workspaces(workBudget);
    }

    /**
     * The cheapest route of those inside the smallest rectangle of sectors that holds both ends.
     *
     * @throws SearchLimitException if the ends are too far apart or the work budget is spent
     */
    public Route route(TerrainView view, Point from, Point to, Mode mode) {
        requireWithinSpan(from, to, MAX_SPAN);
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
        Landmarks landmarks = surveyor.landmarks(window, start);
        try (Workspace workspace = workspaces.borrow()) {
            Search search = new Search(window, workspace, start);
            int[] way = search.wayTo(goal, landmarks);
            Straightener.straighten(search, way);
            Route route = Itinerary.of(way, search, window);
            if (landmarks == null) {
                surveyor.charge(window, workspace, start, search.settledCount());
            }
            return route;
        }
    }

    /** Every tile that costs at most the budget to reach, which is none from a tile that cannot be stood on. */
    public Shape reach(TerrainView view, Point from, double budget, Mode mode) {
        if (!(budget >= 0 && budget <= MAX_REACH_BUDGET)) {
            throw new IllegalArgumentException("A budget must be from 0 to " + MAX_REACH_BUDGET + ", not " + budget);
        }
        Bounds area = reachArea(view, from, budget);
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

    /** The tiles that a reach could hold, were they all road. */
    public static Bounds reachArea(TerrainView view, Point from, double budget) {
        return Bounds.around(from, (long) budget).intersection(view.extent());
    }

    /** Refuses ends that are further apart than a limit, or than {@link #MAX_SPAN} if that is less. */
    public static void requireWithinSpan(Point from, Point to, int limit) {
        int maxSpan = Math.min(limit, MAX_SPAN);
        long span = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        if (span > maxSpan) {
            throw new SearchLimitException(
                    SearchLimitException.Limit.SPAN,
                    "The ends are " + span + " tiles apart on one axis, and may be at most " + maxSpan
                            + ". Ask for the journey in stretches.");
        }
    }

    private Window window(TerrainView view, Bounds area, Mode mode) {
        return new Window(area, view.sectorSize(), pos -> charts.of(view.ground(pos), mode));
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
