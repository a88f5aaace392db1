package dev.skerry.engine.route;

import java.util.Arrays;

/**
 * One A* search over a window, or Dijkstra's if it has no goal. A tile's weight is that of the best way found to it
 * from the start, and is stored inverted once it is settled, so that no later way can seem better.
 *
 * <p>From an open tile the search only carries on: straight ahead, or after a diagonal also along its two parts. That
 * loses nothing. Of a tile's cheapest ways take one that ends in a straight step, if any does. Were its last step left
 * out, the tile before last would offer a way round that is cheaper, or as cheap and straight where this one is not.
 */
final class Search {
    /** Leaves room for a step and an estimate on top, below {@link Workspace#UNREACHED}. */
    private static final int MAX_WEIGHT = 2_000_000_000;

    private static final int ARRIVAL_BITS = 4;
    private static final int ARRIVAL_MASK = (1 << ARRIVAL_BITS) - 1;
    private static final int AT_START = Move.COUNT;

    /** The moves worth trying, indexed by the move that arrived plus the cell's {@link Cell#OPEN} bit. */
    private static final int[] ONWARD = onwardMoves();

    private final Window window;
    private final Workspace workspace;
    private final int[][] weights;
    private final char[][] cells;
    private final int start;

    Search(Window window, Workspace workspace, int start) {
        this.window = window;
        this.workspace = workspace;
        this.weights = workspace.weights;
        this.cells = workspace.cells;
        this.start = start;
    }

    /** Settles every tile whose weight is at most the limit. */
    void spread(int limit) {
        run(Node.NONE, limit);
    }

    /** The nodes of a lightest way to a goal that is known to be connected, both ends included. */
    int[] wayTo(int goal) {
        run(goal, MAX_WEIGHT);
        if (!isSettled(goal)) {
            throw Workspaces.workSpent();
        }
        return trace(goal);
    }

    boolean isTouched(int node) {
        return weights[Node.page(node)] != null;
    }

    boolean isSettled(int node) {
        return isTouched(node) && weights[Node.page(node)][Node.slot(node)] < 0;
    }

    /** The weight of a settled tile. */
    int weight(int node) {
        return ~weights[Node.page(node)][Node.slot(node)];
    }

    /** The cell of any tile of the window. */
    int cell(int node) {
        if (!isTouched(node)) {
            workspace.touch(window, node);
        }
        return cells[Node.page(node)][Node.slot(node)];
    }

    private void run(int goal, int limit) {
        BucketQueue queue = workspace.queue();
        workspace.touch(window, start)[Node.slot(start)] = 0;
        queue.reset(estimate(start, goal));
        queue.add(estimate(start, goal), start << ARRIVAL_BITS | AT_START);
        for (int item = queue.poll(limit); item != BucketQueue.EMPTY; item = queue.poll(limit)) {
            int node = item >>> ARRIVAL_BITS;
            int[] page = weights[Node.page(node)];
            int weight = page[Node.slot(node)];
            if (weight < 0) {
                continue;
            }
            page[Node.slot(node)] = ~weight;
            if (node == goal) {
                return;
            }
            int cell = cells[Node.page(node)][Node.slot(node)];
            int moves = Cell.moves(cell) & ONWARD[(cell & Cell.OPEN) | (item & ARRIVAL_MASK)];
            for (; moves != 0; moves &= moves - 1) {
                int move = Integer.numberOfTrailingZeros(moves);
                int next = node + Move.offset(move);
                int[] nextPage = weights[Node.page(next)];
                if (nextPage == null) {
                    nextPage = workspace.touch(window, next);
                }
                int nextWeight = weight + Move.weight(move, cell, cells[Node.page(next)][Node.slot(next)]);
                if (nextWeight < nextPage[Node.slot(next)]) {
                    nextPage[Node.slot(next)] = nextWeight;
                    queue.add(nextWeight + estimate(next, goal), next << ARRIVAL_BITS | move);
                }
            }
        }
    }

    private static int estimate(int node, int goal) {
        return goal == Node.NONE ? 0 : Move.leastWeight(node, goal);
    }

    /** Walks back from the goal over settled tiles, keeping its heading for as long as that is a lightest way. */
    private int[] trace(int goal) {
        int[] way = new int[2 * Node.PAGE_SIDE];
        int length = 0;
        int heading = 0;
        for (int node = goal; node != start; node += Move.offset(heading)) {
            if (length + 1 == way.length) {
                way = Arrays.copyOf(way, 2 * way.length);
            }
            way[length++] = node;
            while (!leadsBack(node, heading)) {
                heading = (heading + 1) % Move.COUNT;
            }
        }
        int[] forwards = new int[length + 1];
        forwards[0] = start;
        for (int i = 0; i < length; i++) {
            forwards[length - i] = way[i];
        }
        return forwards;
    }

    private boolean leadsBack(int node, int move) {
        int cell = cell(node);
        int before = node + Move.offset(move);
        return Cell.allows(cell, move)
                && isSettled(before)
                && weight(before) + Move.weight(move, cell, cell(before)) == weight(node);
    }

    private static int[] onwardMoves() {
        int[] onward = new int[2 * Cell.OPEN];
        Arrays.fill(onward, -1);
        for (int move = 0; move < Move.COUNT; move++) {
            int dx = Move.dx(move);
            int dy = Move.dy(move);
            int parts = Move.direction(move).isDiagonal() ? 1 << Move.of(dx, 0) | 1 << Move.of(0, dy) : 0;
            onward[move] = ~(1 << Move.of(-dx, -dy));
            onward[Cell.OPEN | move] = 1 << move | parts;
        }
        return onward;
    }
}
