package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.noise.Rng;

/**
 * Where rain runs, on a mesh with one node at a random tile of every 4 x 4 cell. Water on the tile grid itself would run
 * in straight lines.
 *
 * <p>The mesh is flooded from the sea and the lakes upwards, lowest node first, and each node drains to the one that
 * reached it. So a pit fills and spills over its lowest pass, and every node's way down ends in open water.
 */
final class Drainage {
    static final int CELL = 4;

    /** Each node counts as up to 31 thousandths higher than its tile, so that streams wander on an even slope. */
    private static final int ROUGHNESS_BITS = 5;

    private static final int UNREACHED = 0;

    private final Draft draft;
    private final Rng jitter;
    private final int side;
    private final int[] neighbours;

    /** The node that each dry node drains to. Node 0 lies in the sector's corner, so nothing drains to it. */
    private final int[] downstream;

    private final boolean[] dry;

    /** The dry nodes, each after the one it drains to. */
    private final IntList uphillOrder = new IntList();

    Drainage(Draft draft, Rng rng) {
        this.draft = draft;
        jitter = rng;
        side = draft.size() / CELL;
        neighbours = Direction.ALL.stream()
                .mapToInt(direction -> direction.dy() * side + direction.dx())
                .toArray();
        downstream = new int[side * side];
        dry = new boolean[side * side];
        flood(findDryNodes());
    }

    int nodeCount() {
        return downstream.length;
    }

    IntList uphillOrder() {
        return uphillOrder;
    }

    int downstream(int node) {
        return downstream[node];
    }

    /** The tile of a node. Those of the outermost cells are on the border, and so in the sea. */
    int tile(int node) {
        int column = node & (side - 1);
        int row = node >> Integer.numberOfTrailingZeros(side);
        int bits = (int) jitter.at(node);
        return draft.tile(coordinate(column, bits), coordinate(row, bits >> Byte.SIZE));
    }

    private int coordinate(int cell, int bits) {
        if (cell == 0) {
            return 0;
        }
        return cell == side - 1 ? draft.size() - 1 : cell * CELL + (bits & (CELL - 1));
    }

    private IntList findDryNodes() {
        IntList nodes = new IntList();
        for (int node = 0; node < dry.length; node++) {
            if (!draft.at(tile(node)).isOpenWater()) {
                dry[node] = true;
                nodes.add(node);
            }
        }
        return nodes;
    }

    private void flood(IntList dryNodes) {
        BucketQueue queue = new BucketQueue();
        for (int i = 0; i < dryNodes.size(); i++) {
            int node = dryNodes.get(i);
            for (int offset : neighbours) {
                if (!dry[node + offset] && node + offset != UNREACHED) {
                    reach(node, node + offset, queue);
                    break;
                }
            }
        }
        while (!queue.isEmpty()) {
            int node = queue.pop();
            uphillOrder.add(node);
            for (int offset : neighbours) {
                if (dry[node + offset] && downstream[node + offset] == UNREACHED) {
                    reach(node + offset, node, queue);
                }
            }
        }
    }

    private void reach(int node, int from, BucketQueue queue) {
        downstream[node] = from;
        int roughness = (int) (jitter.at(node) >>> (Long.SIZE - ROUGHNESS_BITS));
        queue.push(draft.elevation(tile(node)) + roughness, node);
    }
}
