package dev.skerry.engine.route;

import dev.skerry.engine.grid.Direction;
import java.util.Arrays;
import java.util.Comparator;

/**
 * The eight steps as a search counts them: numbered 0 to 7 with the diagonals last, and weighed in whole units.
 *
 * <p>99/70 is within 0.0052% of the square root of two, so a route of least weight is that close to the least cost.
 */
final class Move {
    static final int COUNT = 8;
    static final int STRAIGHT = 70;
    static final int DIAGONAL = 99;

    /** A step weighs its length times the sum, not the mean, of its tiles' costs. */
    static final int WEIGHT_PER_COST = 2 * STRAIGHT;

    static final int MAX_WEIGHT = 2 * Footing.MAX_COST * DIAGONAL;

    private static final Direction[] DIRECTIONS = Direction.ALL.stream()
            .sorted(Comparator.comparing(Direction::isDiagonal))
            .toArray(Direction[]::new);
    private static final int[] DX =
            Arrays.stream(DIRECTIONS).mapToInt(Direction::dx).toArray();
    private static final int[] DY =
            Arrays.stream(DIRECTIONS).mapToInt(Direction::dy).toArray();
    private static final int[] OFFSET = Arrays.stream(DIRECTIONS)
            .mapToInt(direction -> Node.of(direction.dx(), direction.dy()))
            .toArray();
    private static final int[] LENGTH = Arrays.stream(DIRECTIONS)
            .mapToInt(direction -> direction.isDiagonal() ? DIAGONAL : STRAIGHT)
            .toArray();
    private static final int[] BY_DELTA = new int[3 * 3];

    static {
        for (int move = 0; move < COUNT; move++) {
            BY_DELTA[3 * (DY[move] + 1) + DX[move] + 1] = move;
        }
    }

    private Move() {}

    static int of(int dx, int dy) {
        return BY_DELTA[3 * (dy + 1) + dx + 1];
    }

    static int between(int fromNode, int toNode) {
        return of(Node.x(toNode) - Node.x(fromNode), Node.y(toNode) - Node.y(fromNode));
    }

    static Direction direction(int move) {
        return DIRECTIONS[move];
    }

    static int dx(int move) {
        return DX[move];
    }

    static int dy(int move) {
        return DY[move];
    }

    /** What the move adds to a {@link Node}. */
    static int offset(int move) {
        return OFFSET[move];
    }

    static int weight(int move, int fromCell, int toCell) {
        return (Footing.cost(fromCell) + Footing.cost(toCell)) * LENGTH[move];
    }

    /** The weight of a way with no detour over tiles of cost 1. No tile costs less, so no way weighs less. */
    static int leastWeight(int fromNode, int toNode) {
        int dx = Math.abs(Node.x(toNode) - Node.x(fromNode));
        int dy = Math.abs(Node.y(toNode) - Node.y(fromNode));
        return 2 * STRAIGHT * Math.max(dx, dy) + 2 * (DIAGONAL - STRAIGHT) * Math.min(dx, dy);
    }
}
