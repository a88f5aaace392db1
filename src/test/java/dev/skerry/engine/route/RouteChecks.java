package dev.skerry.engine.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Terrain;
import java.util.List;

/** Holds the router's answers against the plain twin's. */
final class RouteChecks {
    static final double TOLERANCE = 1e-4;

    private static final double ROUNDING = 1e-7;

    private RouteChecks() {}

    /** The smallest rectangle of sectors that holds both ends. */
    static Bounds windowOf(Point from, Point to, int size) {
        Bounds span = Bounds.spanning(from, to);
        Bounds first = SectorPos.containing(span.minX(), span.minY(), size).bounds(size);
        Bounds last = SectorPos.containing(span.maxX(), span.maxY(), size).bounds(size);
        return new Bounds(first.minX(), first.minY(), last.maxX(), last.maxY());
    }

    static void assertAgrees(Route route, PlainDijkstra twin, Point from, Point to) {
        double least = twin.costTo(to);
        if (!twin.canStand(from)) {
            assertThat(route).isEqualTo(Route.NoWay.BLOCKED_START);
        } else if (!twin.canStand(to)) {
            assertThat(route).isEqualTo(Route.NoWay.BLOCKED_GOAL);
        } else if (least == PlainDijkstra.NO_WAY) {
            assertThat(route).isEqualTo(Route.NoWay.NOT_CONNECTED);
        } else {
            assertThat(route).as("%s to %s", from, to).isInstanceOf(Route.Found.class);
            Route.Found found = (Route.Found) route;
            List<Point> path = found.path().points();
            assertThat(List.of(path.get(0), path.get(path.size() - 1))).containsExactly(from, to);
            assertThat(found.cost()).isBetween(least - ROUNDING, least * (1 + TOLERANCE));
            assertLegsAddUp(found, path, twin);
        }
    }

    static void assertAgrees(Shape reach, PlainDijkstra twin, Bounds area, double budget) {
        int inside = 0;
        for (long y = area.minY(); y <= area.maxY(); y++) {
            for (long x = area.minX(); x <= area.maxX(); x++) {
                double cost = twin.costTo(new Point(x, y));
                boolean held = reach.contains(x, y);
                if (held ? cost > budget + ROUNDING : cost <= budget * (1 - TOLERANCE)) {
                    throw new AssertionError("%d,%d costs %f of %f, held: %b".formatted(x, y, cost, budget, held));
                }
                inside += held ? 1 : 0;
            }
        }
        assertThat(reach.area()).isEqualTo(inside);
    }

    /** An illegal step costs infinity, so this also shows that each step is legal, and by its leg's means. */
    private static void assertLegsAddUp(Route.Found route, List<Point> path, PlainDijkstra twin) {
        double total = 0;
        int at = 0;
        Mode before = null;
        for (Route.Leg leg : route.legs()) {
            int last = at + leg.path().length() - 1;
            assertThat(leg.path().points()).hasSizeGreaterThan(1).isEqualTo(path.subList(at, last + 1));
            assertThat(leg.mode()).isNotEqualTo(before);
            double cost = 0;
            for (; at < last; at++) {
                Point here = path.get(at);
                Point next = path.get(at + 1);
                cost += twin.stepCost(here, next, leg.mode() == Mode.SAIL ? Terrain::sailCost : Terrain::walkCost);
                total += twin.stepCost(here, next);
            }
            assertThat(leg.cost()).isCloseTo(cost, within(ROUNDING));
            before = leg.mode();
        }
        assertThat(at).isEqualTo(path.size() - 1);
        assertThat(route.cost()).isCloseTo(total, within(ROUNDING));
    }
}
