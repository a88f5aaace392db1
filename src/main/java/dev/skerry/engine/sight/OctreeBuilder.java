package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;

/** Lays a zone's terrain and structures out as slabs of empty cells, and folds those into an {@link Octree}. */
final class OctreeBuilder {
    private static final int STACKS_ACROSS = Octree.SIDE / Slab.SIDE;
    private static final int MAX_NODES = 1 + 8 + 64 + 512;

    /** For each 8 x 8 tiles a stack of 64 slabs, lowest first. */
    private final long[] space = new long[STACKS_ACROSS * STACKS_ACROSS * Box.LEVELS];

    private final int[] nodes = new int[MAX_NODES];
    private int nodeCount = 1;

    /** Where each brick starts in {@link #space}. */
    private final int[] bricks = new int[space.length / Slab.SIDE];

    private int brickCount;

    private OctreeBuilder() {}

    /** The octree of the zone whose corner is given, counted from the sector's. */
    static Octree build(Ground ground, int cornerX, int cornerY) {
        OctreeBuilder builder = new OctreeBuilder();
        builder.openAboveTerrain(ground, cornerX, cornerY);
        Bounds sector = ground.bounds();
        Bounds zone = Bounds.ofSize(sector.minX() + cornerX, sector.minY() + cornerY, Octree.SIDE, Octree.SIDE);
        ground.structuresNear(zone.minX(), zone.minY()).forEach(box -> builder.fill(box, zone));
        builder.nodes[Octree.ROOT] = builder.fold(0, 0, 0, Octree.SIDE);
        return builder.finish();
    }

    private static int stackAt(int x, int y) {
        return (y / Slab.SIDE * STACKS_ACROSS + x / Slab.SIDE) * Box.LEVELS;
    }

    /** Marks each column's lowest empty cell, and then carries the marks upwards. */
    private void openAboveTerrain(Ground ground, int cornerX, int cornerY) {
        for (int y = 0; y < Octree.SIDE; y++) {
            int rowStart = (cornerY + y) * ground.size() + cornerX;
            for (int x = 0; x < Octree.SIDE; x++) {
                Terrain terrain = Terrain.of(ground.terrain()[rowStart + x]);
                int top = ground.relief().height(cornerX + x, cornerY + y, terrain) + terrain.obstacleHeight();
                if (top < Box.LEVELS) {
                    space[stackAt(x, y) + top] |= Slab.cell(x % Slab.SIDE, y % Slab.SIDE);
                }
            }
        }
        for (int stack = 0; stack < space.length; stack += Box.LEVELS) {
            for (int z = 1; z < Box.LEVELS; z++) {
                space[stack + z] |= space[stack + z - 1];
            }
        }
    }

    private void fill(Box box, Bounds zone) {
        Bounds part = box.footprint().intersection(zone);
        int minX = (int) (part.minX() - zone.minX());
        int minY = (int) (part.minY() - zone.minY());
        int maxX = minX + part.width() - 1;
        int maxY = minY + part.height() - 1;
        for (int y = minY & -Slab.SIDE; y <= maxY; y += Slab.SIDE) {
            for (int x = minX & -Slab.SIDE; x <= maxX; x += Slab.SIDE) {
                long solid = Slab.rectangle(minX - x, minY - y, maxX - x, maxY - y);
                for (int z = box.minZ(); z <= box.maxZ(); z++) {
                    space[stackAt(x, y) + z] &= ~solid;
                }
            }
        }
    }

    /** Encodes a cube. Children that are all solid or all empty have none of their own, so are the last added. */
    private int fold(int x, int y, int z, int side) {
        if (side == Slab.SIDE) {
            return leaf(stackAt(x, y) + z);
        }
        int half = side / 2;
        int first = nodeCount;
        nodeCount += Octree.CHILDREN;
        boolean alike = true;
        for (int child = 0; child < Octree.CHILDREN; child++) {
            int code = fold(x + (child & 1) * half, y + ((child >> 1) & 1) * half, z + (child >> 2) * half, half);
            nodes[first + child] = code;
            alike &= code == nodes[first];
        }
        if (!alike) {
            return Octree.encode(Octree.BRANCH, first);
        }
        nodeCount = first;
        return nodes[first] == Octree.SOLID ? Octree.SOLID : Octree.encode(Octree.EMPTY, side);
    }

    private int leaf(int lowestSlab) {
        long anyLevel = 0;
        long everyLevel = Slab.FULL;
        for (int level = 0; level < Slab.SIDE; level++) {
            anyLevel |= space[lowestSlab + level];
            everyLevel &= space[lowestSlab + level];
        }
        if (anyLevel == 0) {
            return Octree.SOLID;
        }
        if (everyLevel == Slab.FULL) {
            return Octree.encode(Octree.EMPTY, Slab.SIDE);
        }
        bricks[brickCount] = lowestSlab;
        return Octree.encode(Octree.BRICK, brickCount++ * Slab.SIDE);
    }

    private Octree finish() {
        long[] slabs = new long[brickCount * Slab.SIDE];
        for (int brick = 0; brick < brickCount; brick++) {
            System.arraycopy(space, bricks[brick], slabs, brick * Slab.SIDE, Slab.SIDE);
        }
        return new Octree(Arrays.copyOf(nodes, nodeCount), slabs);
    }
}
