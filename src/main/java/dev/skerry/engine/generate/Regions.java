package dev.skerry.engine.generate;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.noise.Rng;

/** Blocks of sectors that share a leaning, so that the world has features larger than a sector. */
final class Regions {
    private static final int SIDE = 3;

    private Regions() {}

    /** From 0 to 1, and the same across a block. Each row of blocks is shifted, like bricks, so that none line up. */
    static float leaning(SectorPos pos, Rng rng) {
        Rng row = rng.fork(Math.floorDiv(pos.y(), SIDE));
        long shiftedX = (long) pos.x() + row.nextInt(SIDE);
        return row.fork(Math.floorDiv(shiftedX, SIDE)).nextFloat(0, 1);
    }
}
