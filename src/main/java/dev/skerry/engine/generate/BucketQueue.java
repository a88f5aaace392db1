package dev.skerry.engine.generate;

import java.util.Arrays;

/**
 * A priority queue for small whole priorities. The lowest comes out first, and of equals the one that went in last.
 * Rivers and roads are shaped by that order, so it is part of the generator's version.
 */
final class BucketQueue {
    /** Entries are numbered from 1, which leaves 0 to mean none. */
    private static final int NONE = 0;

    private int[] newest = new int[2048];
    private int[] older = new int[1024];
    private int[] items = new int[1024];
    private int pushed;
    private int waiting;
    private int lowest = Integer.MAX_VALUE;
    private int highest = -1;

    boolean isEmpty() {
        return waiting == 0;
    }

    void push(int priority, int item) {
        if (priority >= newest.length) {
            newest = Arrays.copyOf(newest, 2 * priority);
        }
        if (++pushed == items.length) {
            items = Arrays.copyOf(items, 2 * pushed);
            older = Arrays.copyOf(older, 2 * pushed);
        }
        items[pushed] = item;
        older[pushed] = newest[priority];
        newest[priority] = pushed;
        lowest = Math.min(lowest, priority);
        highest = Math.max(highest, priority);
        waiting++;
    }

    int pop() {
        while (newest[lowest] == NONE) {
            lowest++;
        }
        int entry = newest[lowest];
        newest[lowest] = older[entry];
        waiting--;
        return items[entry];
    }

    void clear() {
        if (lowest <= highest) {
            Arrays.fill(newest, lowest, highest + 1, NONE);
        }
        pushed = 0;
        waiting = 0;
        lowest = Integer.MAX_VALUE;
        highest = -1;
    }
}
