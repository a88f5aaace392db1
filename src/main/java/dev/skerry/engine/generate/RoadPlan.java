package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Works;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Decides which of an island's stops get a road between them: the shortest tree that joins them all as the crow flies,
 * and a shortcut from each town that the tree leaves a long way round from a neighbour.
 */
final class RoadPlan {
    /** A shortcut is built where the way round is at least this many times the straight line. */
    private static final double DETOUR = 2.2;

    /** It is at most this many times as long as the road that joined its town to the tree. */
    private static final double SHORTCUT_REACH = 1.6;

    /** Two {@linkplain Works#stop stops} to join. */
    record Pair(int from, int to) {}

    private final Draft draft;
    private final Works works;
    private final List<Pair> pairs = new ArrayList<>();

    /** For each stop, the next one towards the first town, and how far that town is along the tree. */
    private final int[] parent;

    private final double[] depth;

    private RoadPlan(Draft draft, Works works) {
        this.draft = draft;
        this.works = works;
        parent = new int[works.stopCount()];
        depth = new double[works.stopCount()];
    }

    static List<Pair> of(Draft draft, Works works) {
        RoadPlan plan = new RoadPlan(draft, works);
        plan.growTree();
        plan.addShortcuts();
        return plan.pairs;
    }

    /** Prim's algorithm from the first town. */
    private void growTree() {
        boolean[] joined = new boolean[parent.length];
        int[] gap = new int[parent.length];
        Arrays.fill(gap, Integer.MAX_VALUE);
        int newest = 0;
        for (int count = 1; count < parent.length; count++) {
            joined[newest] = true;
            int next = -1;
            for (int stop = 0; stop < parent.length; stop++) {
                if (joined[stop]) {
                    continue;
                }
                if (squaredDistance(stop, newest) < gap[stop]) {
                    gap[stop] = squaredDistance(stop, newest);
                    parent[stop] = newest;
                }
                if (next < 0 || gap[stop] < gap[next]) {
                    next = stop;
                }
            }
            depth[next] = depth[parent[next]] + Math.sqrt(gap[next]);
            pairs.add(new Pair(parent[next], next));
            newest = next;
        }
    }

    private void addShortcuts() {
        int towns = works.towns().size();
        boolean[] served = new boolean[towns];
        for (int town = 1; town < towns; town++) {
            int best = -1;
            double reach = SHORTCUT_REACH * SHORTCUT_REACH * squaredDistance(town, parent[town]);
            for (int other = 0; other < towns && !served[town]; other++) {
                int squared = squaredDistance(town, other);
                if (squared < reach && !served[other] && wayRound(town, other) > DETOUR * Math.sqrt(squared)) {
                    best = other;
                    reach = squared;
                }
            }
            if (best >= 0) {
                pairs.add(new Pair(town, best));
                served[town] = true;
                served[best] = true;
            }
        }
    }

    /** The distance along the tree: from both stops up to where their ways to the first town meet. */
    private double wayRound(int from, int to) {
        int a = from;
        int b = to;
        while (a != b) {
            if (depth[a] > depth[b]) {
                a = parent[a];
            } else {
                b = parent[b];
            }
        }
        return depth[from] + depth[to] - 2 * depth[a];
    }

    private int squaredDistance(int a, int b) {
        return draft.squaredDistance(works.stop(a), works.stop(b));
    }
}
