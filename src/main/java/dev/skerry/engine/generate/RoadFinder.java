package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Terrain;

/**
 * Finds the line of one road by A* over an island's tiles.
 *
 * <p>This search is part of the generator's version, and shares nothing with the router that answers clients, so tuning
 * that cannot move a road. Ties go to the tile queued last, neighbours being queued clockwise from north, and a tile
 * keeps the first of two equally cheap ways to it.
 */
final class RoadFinder {
    private static final int STRAIGHT = 10;
    private static final int DIAGONAL = 14;
    private static final int UPHILL = 8;

    /**
     * Each thousandth climbed or descended costs 1 for this many tiles of sector size, as larger sectors have gentler
     * slopes. This cost is what makes roads wind along the contours.
     */
    private static final int SIZE_PER_STEEPNESS = 64;

    /**
     * What the estimate charges for each tile of straight-line distance. It is more than most country costs: a road need
     * not be the very cheapest, and the search stays narrow.
     */
    private static final float ESTIMATE_PER_TILE = 76;

    /** Totals that differ only in this many low bits count as a tie. */
    private static final int TIE_BITS = 4;

    private static final int BARRED = Integer.MIN_VALUE;

    /** By terrain code, what entering a tile adds to the step. */
    private static final int[] SURCHARGE =
            Terrain.ALL.stream().mapToInt(RoadFinder::surcharge).toArray();

    private static final int[] DX =
            Direction.ALL.stream().mapToInt(Direction::dx).toArray();
    private static final int[] DY =
            Direction.ALL.stream().mapToInt(Direction::dy).toArray();

    /** A tile's state is its cost so far, with the direction of the last step in the low bits. */
    private static final int DIRECTION_BITS = 3;

    private static final int DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;
    private static final int UNSEEN = 0;

    private final Draft draft;
    private final byte[] terrain;
    private final int steepness;
    private final BucketQueue queue = new BucketQueue();
    private final IntList seen = new IntList();

    /** Rows are made when first needed. A settled tile's state is inverted, and so negative. */
    private final int[][] states;

    private int targetX;
    private int targetY;

    RoadFinder(Draft draft) {
        this.draft = draft;
        terrain = draft.terrain();
        steepness = draft.size() / SIZE_PER_STEEPNESS;
        states = new int[draft.size()][];
    }

    /**
     * The tiles from {@code from} to {@code to}, both included. There is always a way: an island is 4-connected, and a
     * road can pass any town on the ring of tiles round it.
     */
    IntList find(int from, int to) {
        // Searching backwards leaves a chain that is read off in the road's own order.
        targetX = draft.x(from);
        targetY = draft.y(from);
        offer(draft.x(to), draft.y(to), 1, 0);
        for (int tile = queue.pop(); tile != from; tile = queue.pop()) {
            expand(tile);
        }
        IntList road = new IntList();
        road.add(from);
        while (road.last() != to) {
            int state = states[draft.y(road.last())][draft.x(road.last())];
            int direction = (state < 0 ? ~state : state) & DIRECTION_MASK;
            road.add(road.last() - draft.tile(DX[direction], DY[direction]));
        }
        reset();
        return road;
    }

    private void expand(int tile) {
        int x = draft.x(tile);
        int y = draft.y(tile);
        int state = states[y][x];
        if (state < 0) {
            return;
        }
        states[y][x] = ~state;
        int elevation = draft.relief().elevationRow(y)[x];
        for (int direction = 0; direction < DX.length; direction++) {
            int dx = DX[direction];
            int dy = DY[direction];
            int surcharge = surcharge(tile + draft.tile(dx, dy));
            // For a straight step these two are the tiles it leaves and enters.
            if (surcharge == BARRED
                    || surcharge(tile + dx) == BARRED
                    || surcharge(tile + draft.tile(0, dy)) == BARRED) {
                continue;
            }
            int climb = elevation - draft.relief().elevationRow(y + dy)[x + dx];
            int step = STRAIGHT + (direction & 1) * (DIAGONAL - STRAIGHT) + surcharge;
            offer(x + dx, y + dy, (state >> DIRECTION_BITS) + step + (surcharge < 0 ? 0 : slope(climb)), direction);
        }
    }

    private int slope(int climb) {
        return steepness * Math.abs(climb) + UPHILL * (-climb >>> (Integer.SIZE - 1));
    }

    private void offer(int x, int y, int cost, int direction) {
        if (states[y] == null) {
            states[y] = new int[draft.size()];
        }
        int state = states[y][x];
        if (state == UNSEEN) {
            seen.add(draft.tile(x, y));
        } else if (cost >= state >> DIRECTION_BITS) {
            return;
        }
        states[y][x] = cost << DIRECTION_BITS | direction;
        float dx = (float) (x - targetX);
        float dy = (float) (y - targetY);
        int estimate = (int) (ESTIMATE_PER_TILE * (float) Math.sqrt(dx * dx + dy * dy));
        queue.push((cost + estimate) >> TIE_BITS, draft.tile(x, y));
    }

    private void reset() {
        for (int i = 0; i < seen.size(); i++) {
            states[draft.y(seen.get(i))][draft.x(seen.get(i))] = UNSEEN;
        }
        seen.truncate(0);
        queue.clear();
    }

    private int surcharge(int tile) {
        return SURCHARGE[terrain[tile]];
    }

    /** A road that is already there is graded, so it also costs nothing for its slope. */
    private static int surcharge(Terrain kind) {
        return switch (kind) {
            case SEA, LAKE, TOWN -> BARRED;
            case ROAD, BRIDGE, DOCK -> -4;
            case LAND, SAVANNAH, DESERT -> 0;
            case FOREST -> 8;
            case MOUNTAINS -> 14;
            case SNOW -> 20;
            case SHALLOWS -> 24;
            case RIVER -> 70;
        };
    }
}
