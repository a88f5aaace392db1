package dev.skerry.engine.route;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The memory of one search at a time: for each page that it has touched, the cells and a weight for each tile. */
final class Workspace implements AutoCloseable {
    static final int UNREACHED = Integer.MAX_VALUE;

    /** The pages that any search may use and a workspace keeps: a million tiles, in 4 MB. */
    static final int OWN_PAGES = 1024;

    private static final int KEPT_QUEUE_BYTES = 1 << 20;

    /** Both are indexed by {@link Node#page}, then {@link Node#slot}, and are null for pages not yet touched. */
    final int[][] weights = new int[Node.PAGE_COUNT][];

    final char[][] cells = new char[Node.PAGE_COUNT][];

    private final Workspaces pool;
    private final char[] touched = new char[Node.PAGE_COUNT];
    private final Deque<int[]> spare = new ArrayDeque<>();
    private BucketQueue queue = new BucketQueue();
    private int touchedCount;

    Workspace(Workspaces pool) {
        this.pool = pool;
    }

    BucketQueue queue() {
        return queue;
    }

    /** Brings in the page that holds a node, all unreached, and returns its weights. */
    int[] touch(Window window, int node) {
        int page = Node.page(node);
        char[] pageCells = window.page(node);
        pool.admitPage(touchedCount);
        touched[touchedCount++] = (char) page;
        int[] pageWeights = spare.isEmpty() ? new int[Node.PAGE_AREA] : spare.pop();
        Arrays.fill(pageWeights, UNREACHED);
        cells[page] = pageCells;
        weights[page] = pageWeights;
        return pageWeights;
    }

    /** Forgets the last search. */
    @SuppressWarnings("NullAway") // The page tables are read in the hottest loop, where only a first touch is checked.
    void clear() {
        int held = touchedCount;
        while (touchedCount > 0) {
            int page = touched[--touchedCount];
            if (spare.size() < OWN_PAGES) {
                spare.push(weights[page]);
            }
            weights[page] = null;
            cells[page] = null;
        }
        if (queue.bytes() > KEPT_QUEUE_BYTES) {
            queue = new BucketQueue();
        }
        pool.releasePages(held);
    }

    /** Goes back to the pool. */
    @Override
    public void close() {
        clear();
        pool.giveBack(this);
    }
}
