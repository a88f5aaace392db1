package dev.skerry.engine.route;

import java.util.Arrays;

/**
 * A priority queue for keys that never fall below the last one taken, nor exceed it by more than two steps' weight: a
 * ring with a stack for each key. Of equal keys the newest comes first, which drives a search along a tie to its goal.
 */
final class BucketQueue {
    static final int EMPTY = -1;

    private static final int RING = 2 * Integer.highestOneBit(2 * Move.MAX_WEIGHT);
    private static final int NIL = 0;
    private static final int INITIAL_LINKS = 1 << 13;

    private final int[] top = new int[RING];
    private final long[] occupied = new long[RING / Long.SIZE];

    /** Pairs of the next link and an item. Links are named by their first place, and freed ones are chained. */
    private int[] links = new int[INITIAL_LINKS];

    private int used;
    private int free;
    private int size;
    private int key;

    /** Empties the queue, and sets the least key that it will be given. */
    void reset(int leastKey) {
        for (int word = 0; word < occupied.length; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                top[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] = NIL;
            }
            occupied[word] = 0;
        }
        used = 2;
        free = NIL;
        size = 0;
        key = leastKey;
    }

    void add(int itemKey, int item) {
        int link = free;
        if (link == NIL) {
            link = newLink();
        }
        int bucket = itemKey & (RING - 1);
        free = links[link];
        links[link] = top[bucket];
        links[link + 1] = item;
        top[bucket] = link;
        occupied[bucket >>> 6] |= 1L << bucket;
        size++;
    }

    /** Takes an item of the least key, or gives {@link #EMPTY} if that key is above the limit or nothing is left. */
    int poll(int keyLimit) {
        if (size == 0) {
            return EMPTY;
        }
        long ahead = occupied[(key & (RING - 1)) >>> 6] >>> key;
        while (ahead == 0) {
            key = (key | (Long.SIZE - 1)) + 1;
            ahead = occupied[(key & (RING - 1)) >>> 6];
        }
        key += Long.numberOfTrailingZeros(ahead);
        if (key > keyLimit) {
            return EMPTY;
        }
        int bucket = key & (RING - 1);
        int link = top[bucket];
        int next = links[link];
        top[bucket] = next;
        // Clears the bucket's bit if next is NIL, without a branch that the processor could not predict.
        occupied[bucket >>> 6] ^= (long) ((next - 1) >>> (Integer.SIZE - 1)) << bucket;
        links[link] = free;
        free = link;
        size--;
        return links[link + 1];
    }

    int bytes() {
        return links.length * Integer.BYTES;
    }

    private int newLink() {
        if (used == links.length) {
            links = Arrays.copyOf(links, 2 * used);
        }
        links[used] = NIL;
        used += 2;
        return used - 2;
    }
}
