package dev.skerry.engine.generate;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.noise.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * The broad plan of a sector, chosen before any tile.
 *
 * <p>No land may cross a border, so land that sat in the middle of every sector would show the grid. Instead it gathers
 * round a random point, often against an edge or in a corner, and a few strays lie along the borders.
 *
 * @param periods how many lattice cells of the coarsest elevation noise span the sector: more make smaller islands
 * @param noise the stream that the elevation noise is drawn from
 */
record Layout(SectorKind kind, float periods, Fade fade, Rng noise) {
    private static final float HOME_PERIODS = 3.9f;

    /** How much of a sector's kind is decided by its region, which makes oceans and crowded seas. */
    private static final float REGION_WEIGHT = 0.35f;

    private static final float OPEN_SEA_BELOW = 0.29f;
    private static final float SCATTERED_BELOW = 0.43f;
    private static final float ARCHIPELAGO_BELOW = 0.61f;

    private static final float MIN_STRAY_REACH = 0.14f;
    private static final float MAX_STRAY_REACH = 0.36f;

    /** Strays aim for places up to this far out, so most of them end up against a border. */
    private static final float STRAY_RANGE = 1.25f;

    /**
     * How one kind of sector is shaped. Lengths are in half sectors.
     *
     * @param peak the fade at the centre of each main lobe
     * @param maxReach the most that a main lobe's long half axis is; the least is half that
     * @param spread how far on each axis a main lobe may lie from the point they gather round
     */
    private record Recipe(
            float periods, float peak, int lobes, float maxReach, float spread, int strays, float strayPeak) {}

    static Layout choose(SectorPos pos, int size, Rng world) {
        Rng rng = world.fork("layout").fork(pos.key());
        if (pos.equals(SectorPos.HOME)) {
            return home(size, HomeAudition.pick(rng));
        }
        float leaning = Regions.leaning(pos, world.fork("land"));
        SectorKind kind = kindFor(REGION_WEIGHT * leaning + (1 - REGION_WEIGHT) * rng.nextFloat(0, 1));
        Recipe recipe = recipeFor(kind);
        return new Layout(kind, recipe.periods, new LobedFade(size, drawLobes(recipe, rng)), rng.fork("noise"));
    }

    static Layout home(int size, Rng noise) {
        return new Layout(SectorKind.CONTINENT, HOME_PERIODS, Fade.square(size), noise);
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
            case CONTINENT -> new Recipe(4.2f, Fade.PEAK, 3, 0.9f, 0.45f, 3, 1.2f);
            case ARCHIPELAGO -> new Recipe(5.6f, 1.32f, 4, 0.55f, 0.7f, 3, 1.2f);
            case SCATTERED_ISLES -> new Recipe(7.8f, 1.1f, 3, 0.6f, 0.9f, 4, 1.12f);
            case OPEN_SEA -> new Recipe(7.8f, 0, 0, 0, 0, 2, 0.98f);
        };
    }

    private static List<Lobe> drawLobes(Recipe recipe, Rng rng) {
        List<Lobe> lobes = new ArrayList<>();
        float x = rng.nextFloat(-1, 1);
        float y = rng.nextFloat(-1, 1);
        for (int i = 0; i < recipe.lobes; i++) {
            Lobe lobe = Lobe.draw(rng.nextFloat(recipe.maxReach / 2, recipe.maxReach), recipe.peak, rng);
            lobes.add(lobe.near(x + recipe.spread * rng.nextFloat(-1, 1), y + recipe.spread * rng.nextFloat(-1, 1)));
        }
        for (int i = 0; i < recipe.strays; i++) {
            Lobe lobe = Lobe.draw(rng.nextFloat(MIN_STRAY_REACH, MAX_STRAY_REACH), recipe.strayPeak, rng);
            lobes.add(lobe.near(rng.nextFloat(-STRAY_RANGE, STRAY_RANGE), rng.nextFloat(-STRAY_RANGE, STRAY_RANGE)));
        }
        return lobes;
    }
}
