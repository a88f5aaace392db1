package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One flood through empty nodes, face to face.
 *
 * <p>Nodes are clipped to the window and never split. That is enough because the window is a box: if two cubes side
 * by side both meet it, so does the face between them.
 */
final class Flood {
    private static final Face[] FACES = Face.values();

    private final Window window;
    private final Function<Point, Octree> octreeAt;
    private final @Nullable Zone[] zones;
    private final int zonesAcross;
    private final List<Reached> reached = new ArrayList<>();
    private final Queue<Reached> queue = new ArrayDeque<>();

    /** A zone that the flood has come to, and for each node of its tree what the flood holds of it. */
    private static final class Zone {
        final Octree tree;
        final @Nullable Reached[] leaves;

        Zone(Octree tree) {
            this.tree = tree;
            this.leaves = new Reached[tree.nodeCount()];
        }
    }

    /** Takes the source of octrees, which is asked once for the corner of each zone that the flood comes to. */
    Flood(Window window, Function<Point, Octree> octreeAt) {
        this.window = window;
        this.octreeAt = octreeAt;
        this.zonesAcross = window.zonesAcross();
        this.zones = new Zone[zonesAcross * window.zonesDown()];
    }

    List<Reached> from(int x, int y, int z) {
        Zone zone = zoneAt(x, y);
        Reached start = leaf(zone, zone.tree.find(x, y, z, Slab.SIDE), x, y, z);
        if (start instanceof Brick brick && brick.admit(z - brick.z, Slab.cell(x - brick.x, y - brick.y)) != 0) {
            enqueue(brick);
        }
        for (Reached node = queue.poll(); node != null; node = queue.poll()) {
            node.queued = false;
            if (node instanceof Brick brick) {
                leave(brick);
            } else {
                leave((Hollow) node);
            }
        }
        return reached;
    }

    private void leave(Hollow from) {
        int side = from.side;
        for (Face face : FACES) {
            pour(face, from.x + face.dx * side, from.y + face.dy * side, from.z + face.dz * side, side);
        }
    }

    /** Floods a cube's whole near face: the one node that is as large or larger, or all the smaller ones there. */
    private void pour(Face face, int x, int y, int z, int side) {
        if (!window.meets(x, y, z, side)) {
            return;
        }
        Zone zone = zoneAt(x, y);
        int node = zone.tree.find(x, y, z, side);
        if (zone.tree.kind(node) == Octree.BRANCH) {
            int half = side / 2;
            for (int child = 0; child < Octree.CHILDREN; child++) {
                int east = child & 1;
                int south = (child >> 1) & 1;
                int above = child >> 2;
                if (face.entersChild(east, south, above)) {
                    pour(face, x + east * half, y + south * half, z + above * half, half);
                }
            }
        } else if (leaf(zone, node, x, y, z) instanceof Brick brick && brick.admitAll(face)) {
            enqueue(brick);
        }
    }

    private void leave(Brick from) {
        from.fill();
        long footprint = from.footprint();
        for (Face face : FACES) {
            int x = from.x + face.dx * Slab.SIDE;
            int y = from.y + face.dy * Slab.SIDE;
            int z = from.z + face.dz * Slab.SIDE;
            if (window.meets(x, y, z, Slab.SIDE) && from.touches(face, footprint)) {
                Zone zone = zoneAt(x, y);
                int node = zone.tree.find(x, y, z, Slab.SIDE);
                if (leaf(zone, node, x, y, z) instanceof Brick brick && brick.admitFrom(from, face)) {
                    enqueue(brick);
                }
            }
        }
    }

    /** What the flood holds of the leaf round a cell, or null if it is solid. An empty leaf is thereby reached. */
    private @Nullable Reached leaf(Zone zone, int node, int x, int y, int z) {
        Reached leaf = zone.leaves[node];
        int kind = zone.tree.kind(node);
        if (leaf != null || kind == Octree.SOLID) {
            return leaf;
        }
        if (kind == Octree.EMPTY) {
            int side = zone.tree.detail(node);
            leaf = new Hollow(x & -side, y & -side, z & -side, side, window);
            enqueue(leaf);
        } else {
            leaf = new Brick(x & -Slab.SIDE, y & -Slab.SIDE, z & -Slab.SIDE, zone.tree, node, window);
        }
        zone.leaves[node] = leaf;
        reached.add(leaf);
        return leaf;
    }

    private void enqueue(Reached node) {
        if (!node.queued) {
            node.queued = true;
            queue.add(node);
        }
    }

    private Zone zoneAt(int x, int y) {
        int index = y / Octree.SIDE * zonesAcross + x / Octree.SIDE;
        Zone zone = zones[index];
        if (zone == null) {
            Point origin = window.origin();
            zone = new Zone(
                    octreeAt.apply(new Point(origin.x() + (x & -Octree.SIDE), origin.y() + (y & -Octree.SIDE))));
            zones[index] = zone;
        }
        return zone;
    }
}
