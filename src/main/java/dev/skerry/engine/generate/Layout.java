package dev.skerry.engine.generate;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.noise.Rng;

/**
 * The broad plan of a sector, chosen before any tile.
 *
 * @param periods how many lattice cells of the coarsest elevation noise span the sector: more make smaller islands
 */
record Layout(SectorKind kind, float periods, Fade fade) {
    private static final float HOME_PERIODS = 3.3f;

    /** Sectors share a leaning towards land or sea in blocks of this side, which makes oceans and crowded seas. */
    private static final int REGION = 3;

    private static final float REGION_WEIGHT = 0.4f;
    private static final float OPEN_SEA_BELOW = 0.27f;
    private static final float SCATTERED_BELOW = 0.41f;
    private static final float ARCHIPELAGO_BELOW = 0.58f;

    /**
     * How one kind of sector is shaped.
     *
     * @param peak the fade at the centre of each lobe
     * @param minReach the least of a lobe's long half axis, in half sectors; likewise {@code maxReach}
     */
    record Recipe(float periods, float peak, int lobes, float minReach, float maxReach) {}

    static Layout choose(SectorPos pos, int size, Rng world) {
        if (pos.equals(SectorPos.HOME)) {
            return new Layout(SectorKind.CONTINENT, HOME_PERIODS, Fade.square(size));
        }
        Rng rng = world.fork("layout").fork(pos.key());
        SectorKind kind = kindFor(REGION_WEIGHT * leaning(pos, world) + (1 - REGION_WEIGHT) * rng.nextFloat(0, 1));
        Recipe recipe = recipeFor(kind);
        return new Layout(kind, recipe.periods(), new LobedFade(size, recipe, rng));
    }

    /** From 0 for an ocean to 1 for much land. Each row of blocks is shifted, like bricks, so that none line up. */
    private static float leaning(SectorPos pos, Rng world) {
        Rng row = world.fork("regions").fork(Math.floorDiv(pos.y(), REGION));
        long shiftedX = (long) pos.x() + row.nextInt(REGION);
        return row.fork(Math.floorDiv(shiftedX, REGION)).nextFloat(0, 1);
    }

    private static SectorKind kindFor(float landiness) {
        if (landiness < OPEN_SEA_BELOW) {
            return SectorKind.OPEN_SEA;
        }
        if (landiness < SCATTERED_BELOW) {
            return SectorKind.SCATTERED_ISLES;
        }
        return landiness < ARCHIPELAGO_BELOW ? SectorKind.ARCHIPELAGO : SectorKind.CONTINENT;
    }

    private static Recipe recipeFor(SectorKind kind) {
        return switch (kind) {
            case CONTINENT -> new Recipe(3.3f, Fade.PEAK, 3, 0.45f, 1.1f);
            case ARCHIPELAGO -> new Recipe(5.5f, 1.35f, 4, 0.3f, 0.75f);
            case SCATTERED_ISLES -> new Recipe(9f, 1.1f, 4, 0.25f, 0.7f);
            case OPEN_SEA -> new Recipe(9f, 0.95f, 1, 0.15f, 0.4f);
        };
    }
}
