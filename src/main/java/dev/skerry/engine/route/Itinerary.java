package dev.skerry.engine.route;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Trail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns a way of nodes into a route: its steps, its legs, and its exact cost where the search had only weights. */
final class Itinerary {
    private Itinerary() {}

    static Route.Found of(int[] way, Search search, Window window) {
        byte[] steps = new byte[way.length - 1];
        List<Route.Leg> legs = new ArrayList<>();
        double cost = 0;
        for (int at = 0; at < steps.length; ) {
            int first = at;
            Mode mode = modeOf(way[at], way[at + 1], search);
            double legCost = 0;
            do {
                Direction direction = Move.direction(Move.between(way[at], way[at + 1]));
                steps[at] = (byte) direction.code();
                legCost += Footing.stepCost(search.cell(way[at]), search.cell(way[at + 1]), direction.isDiagonal());
                at++;
            } while (at < steps.length && modeOf(way[at], way[at + 1], search) == mode);
            Trail path = new Trail(window.point(way[first]), Arrays.copyOfRange(steps, first, at));
            legs.add(new Route.Leg(mode, legCost, path));
            cost += legCost;
        }
        return new Route.Found(new Trail(window.point(way[0]), steps), cost, List.copyOf(legs));
    }

    private static Mode modeOf(int from, int to, Search search) {
        int besideX = search.cell(Node.of(Node.x(to), Node.y(from)));
        int besideY = search.cell(Node.of(Node.x(from), Node.y(to)));
        return Footing.modeOf(Footing.means(search.cell(from), search.cell(to), besideX, besideY));
    }
}
