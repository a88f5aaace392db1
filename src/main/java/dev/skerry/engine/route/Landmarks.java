package dev.skerry.engine.route;

import java.util.Arrays;

/**
 * The weight of the best way from each of a few far-flung tiles to every tile of one region of a sector.
 *
 * <p>Steps weigh the same both ways, so by the triangle inequality no way between two tiles weighs less than the
 * difference of their weights from a landmark. A step changes that difference by at most its own weight, which makes it
 * a consistent estimate, and one that knows of coasts, forests and roads.
 */
final class Landmarks {
    static final int COUNT = 6;

    private final int region;

    /** Indexed by {@link Node#page}, then by {@link Node#slot} and landmark. Pages outside the region are null. */
    private final int[][] weights;

    private int pageCount;

    /** Surveys the region round a tile of a one-sector window. Each landmark is the tile furthest from those before. */
    Landmarks(Window window, Workspace workspace, int within) {
        region = window.region(within);
        weights = new int[Node.page(Node.of(window.width() - 1, window.height() - 1)) + 1][];
        int next = survey(window, workspace, within, 0);
        for (int landmark = 0; landmark < COUNT; landmark++) {
            next = survey(window, workspace, next, landmark);
        }
    }

    int region() {
        return region;
    }

    /** A goal's own weights, to pass to {@link #leastWeight}. */
    int[] at(int node) {
        return Arrays.copyOfRange(weights[Node.page(node)], Node.slot(node) * COUNT, (Node.slot(node) + 1) * COUNT);
    }

    int leastWeight(int node, int[] atGoal) {
        int[] page = weights[Node.page(node)];
        int first = Node.slot(node) * COUNT;
        int least = 0;
        for (int landmark = 0; landmark < COUNT; landmark++) {
            least = Math.max(least, Math.abs(page[first + landmark] - atGoal[landmark]));
        }
        return least;
    }

    int bytes() {
        return pageCount * Node.PAGE_AREA * COUNT * Integer.BYTES + weights.length * Long.BYTES;
    }

    /** Records one landmark's weights, and returns the tile furthest from it and from those before it. */
    private int survey(Window window, Workspace workspace, int from, int landmark) {
        workspace.clear();
        Search search = new Search(window, workspace, from);
        search.spread(Search.MAX_WEIGHT);
        int furthest = from;
        int most = 0;
        for (int y = 0; y < window.height(); y++) {
            for (int node = Node.of(0, y); node < Node.of(window.width(), y); node++) {
                int nearest = search.isSettled(node) ? put(node, landmark, search.weight(node)) : 0;
                if (nearest > most) {
                    most = nearest;
                    furthest = node;
                }
            }
        }
        return furthest;
    }

    /** Returns the tile's weight from the nearest landmark so far. */
    private int put(int node, int landmark, int weight) {
        if (weights[Node.page(node)] == null) {
            weights[Node.page(node)] = new int[Node.PAGE_AREA * COUNT];
            pageCount++;
        }
        int[] page = weights[Node.page(node)];
        int first = Node.slot(node) * COUNT;
        page[first + landmark] = weight;
        int nearest = weight;
        for (int earlier = 0; earlier < landmark; earlier++) {
            nearest = Math.min(nearest, page[first + earlier]);
        }
        return nearest;
    }
}
