package dev.skerry.engine.route;

/**
 * Which of a tile's moves a search need try, given the move that it arrived by.
 *
 * <p>A move is left out when the tile before offers a way round that is lighter, or as light and ends in a straight step
 * where this one does not. That loses nothing: of a tile's lightest ways take one that ends in a straight step, if any
 * does, and no way round can beat its last step. Turning back always has such a way round. On level ground so has every
 * turn but the two parts of a diagonal, unless an obstacle stands in the way round.
 */
final class Pruning {
    static final int ARRIVAL_BITS = 4;

    /** Stands for the move that arrived at the start. */
    static final int NO_ARRIVAL = Move.COUNT;

    private static final int ALL = (1 << Move.COUNT) - 1;
    private static final byte[] ONWARD = new byte[Cell.OUTLOOKS << ARRIVAL_BITS];

    static {
        for (int outlook = 0; outlook < Cell.OUTLOOKS; outlook++) {
            int cell = Cell.withOutlook(outlook);
            for (int arrival = 0; arrival <= NO_ARRIVAL; arrival++) {
                int worthwhile = arrival == NO_ARRIVAL ? ALL : worthwhile(cell, arrival);
                ONWARD[outlook << ARRIVAL_BITS | arrival] = (byte) (Cell.moves(cell) & worthwhile);
            }
        }
    }

    private Pruning() {}

    /** A bit for each move to try. */
    static int onward(int cell, int arrival) {
        return ONWARD[Cell.outlook(cell) << ARRIVAL_BITS | arrival] & ALL;
    }

    private static int worthwhile(int cell, int arrival) {
        int dx = Move.dx(arrival);
        int dy = Move.dy(arrival);
        int moves = 0;
        for (int move = 0; move < Move.COUNT; move++) {
            int ahead = dx * Move.dx(move) + dy * Move.dy(move);
            boolean needed;
            if (ahead < 0 || move == arrival || !Cell.isLevel(cell)) {
                needed = ahead >= 0;
            } else if (Move.direction(arrival).isDiagonal()) {
                needed = ahead > 0;
            } else {
                int behindOnThatSide = Move.of(dx == 0 ? Move.dx(move) : -dx, dy == 0 ? Move.dy(move) : -dy);
                needed = !Cell.allows(cell, behindOnThatSide);
            }
            moves |= needed ? 1 << move : 0;
        }
        return moves;
    }
}
