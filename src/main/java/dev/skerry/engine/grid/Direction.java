package dev.skerry.engine.grid;

import java.util.List;

/** The eight steps, clockwise from north. North is towards smaller y. */
public enum Direction {
    N(0, 0, -1),
    NE(1, 1, -1),
    E(2, 1, 0),
    SE(3, 1, 1),
    S(4, 0, 1),
    SW(5, -1, 1),
    W(6, -1, 0),
    NW(7, -1, -1);

    public static final List<Direction> ALL = List.of(values());

    private final int code;
    private final int dx;
    private final int dy;

    Direction(int code, int dx, int dy) {
        this.code = code;
        this.dx = dx;
        this.dy = dy;
    }

    /** The step from a tile to one of its eight neighbours. */
    public static Direction of(long dx, long dy) {
        for (Direction direction : ALL) {
            if (direction.dx == dx && direction.dy == dy) {
                return direction;
            }
        }
        throw new IllegalArgumentException("Not a single step: " + dx + "," + dy);
    }

    /** The direction's place in {@link #ALL}. */
    public int code() {
        return code;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }
}
