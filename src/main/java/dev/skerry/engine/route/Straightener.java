package dev.skerry.engine.route;

/**
 * Makes a lightest way look natural. Over even ground every order of the same steps weighs the same, and a search finds
 * the one with a dog-leg. This redraws such stretches as straight lines wherever those are legal and weigh no more.
 */
final class Straightener {
    private final Search search;
    private final int[] way;
    private final int[] line;

    private Straightener(Search search, int[] way) {
        this.search = search;
        this.way = way;
        this.line = new int[way.length];
    }

    /** Changes the way in place. A pass bends where it first loses sight, so the pass back pulls those bends taut. */
    static void straighten(Search search, int[] way) {
        Straightener straightener = new Straightener(search, way);
        straightener.pass(0, way.length - 1);
        straightener.pass(way.length - 1, 0);
    }

    private void pass(int first, int last) {
        int sense = Integer.signum(last - first);
        for (int anchor = first; anchor != last; ) {
            int steps = longestLine(anchor, sense, evenSteps(anchor, sense, Math.abs(last - anchor)));
            anchor += sense * steps;
        }
    }

    /** How many steps from the anchor stay on ground of one cost and make no detour. At least one. */
    private int evenSteps(int anchor, int sense, int most) {
        int from = way[anchor];
        int cost = Footing.cost(search.cell(from));
        int weight = 0;
        for (int steps = 1; steps <= most; steps++) {
            int node = way[anchor + sense * steps];
            weight += Move.leastWeight(way[anchor + sense * (steps - 1)], node);
            if (Footing.cost(search.cell(node)) != cost || weight != Move.leastWeight(from, node)) {
                return Math.max(1, steps - 1);
            }
        }
        return most;
    }

    /** Redraws as many of the steps as it can find a line for, by halving, and returns their number. */
    private int longestLine(int anchor, int sense, int most) {
        int good = 1;
        int bad = most + 1;
        for (int steps = most; steps > good; steps = (good + bad) / 2) {
            if (draw(way[anchor], way[anchor + sense * steps], steps)) {
                good = steps;
                for (int i = 1; i < steps; i++) {
                    way[anchor + sense * i] = line[i];
                }
            } else {
                bad = steps;
            }
        }
        return good;
    }

    /** Bresenham's line. It fails at an illegal step or at ground of another cost. */
    private boolean draw(int from, int to, int steps) {
        int dx = Node.x(to) - Node.x(from);
        int dy = Node.y(to) - Node.y(from);
        int diagonals = Math.min(Math.abs(dx), Math.abs(dy));
        int diagonal = Move.of(Integer.signum(dx), Integer.signum(dy));
        int straight = Math.abs(dx) > Math.abs(dy) ? Move.of(Integer.signum(dx), 0) : Move.of(0, Integer.signum(dy));
        int node = from;
        int cell = search.cell(from);
        int cost = Footing.cost(cell);
        int error = steps / 2;
        for (int i = 1; i <= steps; i++) {
            error += diagonals;
            int move = error >= steps ? diagonal : straight;
            error -= error >= steps ? steps : 0;
            if (!Cell.allows(cell, move)) {
                return false;
            }
            node += Move.offset(move);
            cell = search.cell(node);
            if (Footing.cost(cell) != cost) {
                return false;
            }
            line[i] = node;
        }
        return true;
    }
}
