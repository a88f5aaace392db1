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
     * What the estimate charges for a straight and a diagonal step. It is about what open country costs with its ups and
     * downs, and so may overestimate: a road need not be the very cheapest, and the search stays narrow.
     */
    private static final int ESTIMATED_STRAIGHT = 14;

    private static final int ESTIMATED_DIAGONAL = 19;

    private static final int BARRED = Integer.MIN_VALUE;

    /** By terrain code, what entering a tile adds to the step. */
    private static final int[] SURCHARGE =
            Terrain.ALL.stream().mapToInt(RoadFinder::surcharge).toArray();

    private static final int[] DX =
            Direction.ALL.stream().mapToInt(Direction::dx).toArray();
    private static final int[] DY =
            Direction.ALL.stream().mapToInt(Direction::dy).toArray();

    /** A tile's state is 0 until it is seen, then its cost so far with the last step's direction in the low bits. */
    private static final int DIRECTION_BITS = 3;

    private static final int DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;

    private final Draft draft;
    private final byte[] terrain;
    private final BucketQueue queue = new BucketQueue();
    private final IntList seen = new IntList();

    /** Rows are made when first needed. A settled tile's state is inverted, and so below any new offer. */
    private final int[][] states;

    private int goalX;
    private int goalY;

    RoadFinder(Draft draft) {
        this.draft = draft;
        terrain = draft.terrain();
        states = new int[draft.size()][];
    }

    /**
     * The tiles from {@code start} to {@code goal}, both included. There is always a way: an island is 4-connected, and
     * a road can pass any town on the ring of tiles round it.
     */
    IntList find(int start, int goal) {
        // Searching from the goal leaves the directions pointing the way that the road is read.
        goalX = draft.x(start);
        goalY = draft.y(start);
        offer(draft.x(goal), draft.y(goal), 1, 0);
        for (int tile = queue.pop(); tile != start; tile = queue.pop()) {
            expand(tile);
        }
        IntList road = new IntList();
        road.add(start);
        while (road.last() != goal) {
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
        int cost = state >> DIRECTION_BITS;
        int elevation = draft.relief().elevationRow(y)[x];
        for (int direction = 0; direction < DX.length; direction++) {
            int dx = DX[direction];
            int dy = DY[direction];
            int surcharge = SURCHARGE[terrain[tile + draft.tile(dx, dy)]];
            boolean diagonal = (direction & 1) == 1;
            if (surcharge == BARRED || (diagonal && (isBarred(tile + dx) || isBarred(tile + draft.tile(0, dy))))) {
                continue;
            }
            boolean uphill = surcharge >= 0 && draft.relief().elevationRow(y + dy)[x + dx] > elevation;
            offer(
                    x + dx,
                    y + dy,
                    cost + (diagonal ? DIAGONAL : STRAIGHT) + surcharge + (uphill ? UPHILL : 0),
                    direction);
        }
    }

    private void offer(int x, int y, int cost, int direction) {
        if (states[y] == null) {
            states[y] = new int[draft.size()];
        }
        int state = states[y][x];
        if (state == 0) {
            seen.add(draft.tile(x, y));
        } else if (cost >= state >> DIRECTION_BITS) {
            return;
        }
        states[y][x] = cost << DIRECTION_BITS | direction;
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        int estimate =
                ESTIMATED_STRAIGHT * Math.max(dx, dy) + (ESTIMATED_DIAGONAL - ESTIMATED_STRAIGHT) * Math.min(dx, dy);
        queue.push(cost + estimate, draft.tile(x, y));
    }

    private boolean isBarred(int tile) {
        return SURCHARGE[terrain[tile]] == BARRED;
    }

    private void reset() {
        for (int i = 0; i < seen.size(); i++) {
            states[draft.y(seen.get(i))][draft.x(seen.get(i))] = 0;
        }
        seen.truncate(0);
        queue.clear();
    }

    private static int surcharge(Terrain kind) {
        return switch (kind) {
            case SEA, LAKE, TOWN -> BARRED;
            case ROAD, BRIDGE, DOCK -> -4;
            case LAND, SAVANNAH, DESERT -> 0;
            case FOREST -> 6;
            case SHALLOWS -> 12;
            case MOUNTAINS -> 14;
            case SNOW -> 20;
            case RIVER -> 60;
        };
    }
}
