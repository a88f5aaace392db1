package dev.skerry.engine.route;

import java.util.Arrays;

/** Union-find over the numbers 0, 1, 2 and so on. */
final class DisjointSets {
    private int[] parent = new int[64];
    private int size;

    int size() {
        return size;
    }

    /** Adds the next number as a set of its own, and returns it. */
    int add() {
        if (size == parent.length) {
            parent = Arrays.copyOf(parent, 2 * size);
        }
        parent[size] = size;
        return size++;
    }

    /** The least number in the member's set. */
    int find(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    void join(int a, int b) {
        int rootA = find(a);
        int rootB = find(b);
        parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    }
}
