package dev.skerry.engine.route;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Terrain;

/**
 * The rule of movement. A footing is what one tile offers in one mode, in five bits: its cost, which is 0 where nobody
 * may stand, and whether feet and boats can pass it.
 */
final class Footing {
    static final int NONE = 0;
    static final int FOOT = 1 << 3;
    static final int BOAT = 1 << 4;
    static final int MAX_COST = FOOT - 1;
    static final int BITS = MAX_COST | FOOT | BOAT;

    private static final double SQRT_2 = Math.sqrt(2);

    private Footing() {}

    /** The footing of a terrain code, which may be {@link Ground#UNKNOWN}. */
    static int of(int code, Mode mode) {
        if (code == Ground.UNKNOWN) {
            return NONE;
        }
        Terrain terrain = Terrain.of(code);
        int walking = terrain.isWalkable() ? FOOT | terrain.walkCost() : NONE;
        int sailing = terrain.sailCost() != Terrain.IMPASSABLE ? BOAT | terrain.sailCost() : NONE;
        return switch (mode) {
            // Open ground cannot be stood on, but a diagonal stretch of road may pass beside it.
            case ROAD -> terrain.isPaved() ? walking : walking & FOOT;
            case WALK -> walking;
            case SAIL -> sailing;
            // Only a dock offers both, and at the same cost.
            case TRAVEL -> walking | sailing;
        };
    }

    static int cost(int footing) {
        return footing & MAX_COST;
    }

    static boolean canStand(int footing) {
        return cost(footing) != 0;
    }

    /** {@link #canStand} as 1 or 0, for loops in which a branch could not be predicted. */
    static int standBit(int footing) {
        return (cost(footing) + MAX_COST) / (MAX_COST + 1);
    }

    /**
     * How a step can be taken: {@link #FOOT}, {@link #BOAT}, both, or {@link #NONE} if it is not allowed.
     *
     * @param besideX the tile that the step's x part alone would reach; for a straight step that is one of its ends
     * @param besideY likewise for its y part
     */
    static int means(int from, int to, int besideX, int besideY) {
        return (standBit(from) & standBit(to)) * (from & to & besideX & besideY & (FOOT | BOAT));
    }

    /** Whether a step with these {@link #means} is walked or sailed. From dock to dock it is walked. */
    static Mode modeOf(int means) {
        return (means & FOOT) != 0 ? Mode.WALK : Mode.SAIL;
    }

    static double stepCost(int from, int to, boolean diagonal) {
        return (cost(from) + cost(to)) / 2.0 * (diagonal ? SQRT_2 : 1);
    }
}
