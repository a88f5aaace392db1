package dev.skerry.engine.route;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One A* search over a window, or Dijkstra's if it has no goal. A tile's weight is that of the best way found to it
 * from the start, and is stored inverted once it is settled, so that no later way can seem better.
 */
final class Search {
    /** Leaves room for a step and an estimate on top, below {@link Workspace#UNREACHED}. */
    static final int MAX_WEIGHT = 2_000_000_000;

    /** An item of the queue is a node and, below it, the move that arrived there. */
    private static final int NODE_SHIFT = Pruning.ARRIVAL_BITS;

    private final Window window;
    private final Workspace workspace;
    private final int[][] weights;
    private final char[][] cells;
    private final int start;
    private int goal = Node.NONE;
    private @Nullable Landmarks landmarks;
    private int[] goalWeights = {};
    private int settled;

    Search(Window window, Workspace workspace, int start) {
        this.window = window;
        this.workspace = workspace;
        this.weights = workspace.weights;
        this.cells = workspace.cells;
        this.start = start;
    }

    /** Settles every tile whose weight is at most the limit. */
    void spread(int limit) {
        run(limit);
    }

    /**
     * The nodes of a lightest way to a goal that is known to be connected, both ends included.
     *
     * <p>Landmarks come and go, and must not change the answer. So wherever there could be any, the search goes on past
     * the goal until every tile of every lightest way is settled, and the choice among them rests on weights alone.
     */
    int[] wayTo(int goal, @Nullable Landmarks landmarks) {
        this.goal = goal;
        this.landmarks = landmarks;
        if (landmarks != null) {
            goalWeights = landmarks.at(goal);
        }
        run(MAX_WEIGHT);
        if (!isSettled(goal)) {
            throw Workspaces.workSpent();
        }
        return trace();
    }

    int settledCount() {
        return settled;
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

    private void run(int weightLimit) {
        BucketQueue queue = workspace.queue();
        workspace.touch(window, start)[Node.slot(start)] = 0;
        queue.reset(estimate(start));
        queue.add(estimate(start), start << NODE_SHIFT | Pruning.NO_ARRIVAL);
        int limit = weightLimit;
        for (int item = queue.poll(limit); item != BucketQueue.EMPTY; item = queue.poll(limit)) {
            int node = item >>> NODE_SHIFT;
            int[] page = weights[Node.page(node)];
            int slot = Node.slot(node);
            int weight = page[slot];
            if (weight < 0) {
                continue;
            }
            page[slot] = ~weight;
            settled++;
            if (node == goal) {
                limit = Surveyor.covers(window) ? weight : -1;
            }
            char[] pageCells = cells[Node.page(node)];
            int cell = pageCells[slot];
            for (int moves = Pruning.onward(cell, item & ((1 << NODE_SHIFT) - 1)); moves != 0; moves &= moves - 1) {
                int move = Integer.numberOfTrailingZeros(moves);
                int next = node + Move.offset(move);
                int[] nextPage = page;
                char[] nextCells = pageCells;
                if (!Node.sharePage(node, next)) {
                    nextPage = isTouched(next) ? weights[Node.page(next)] : workspace.touch(window, next);
                    nextCells = cells[Node.page(next)];
                }
                int nextSlot = Node.slot(next);
                int nextWeight = weight + Move.weight(move, cell, nextCells[nextSlot]);
                if (nextWeight < nextPage[nextSlot]) {
                    nextPage[nextSlot] = nextWeight;
                    queue.add(nextWeight + estimate(next), next << NODE_SHIFT | move);
                }
            }
        }
    }

    private int estimate(int node) {
        if (goal == Node.NONE) {
            return 0;
        }
        int least = Move.leastWeight(node, goal);
        return landmarks == null ? least : Math.max(least, landmarks.leastWeight(node, goalWeights));
    }

    /** Walks back from the goal over settled tiles, keeping its heading for as long as that is a lightest way. */
    private int[] trace() {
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
}
