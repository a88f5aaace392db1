package dev.skerry.picture;

import dev.skerry.engine.grid.Terrain;

/** The relief style's palette: a series of shades for each ground cover, and one of depths for the sea. */
final class ReliefColors {
    static final Palette PALETTE = new Palette();

    private static final int SHADES = 15;
    private static final int LEVEL_GROUND = SHADES / 2;
    private static final double DEEPEST_SHADOW = 0.62;
    private static final double BRIGHTEST_SUN = 0.5;

    private static final int DEPTHS = 40;

    /** The sea is darkest from this many thousandths down, well above the seabed's level at a sector's border. */
    private static final float SHELF_DEPTH = 170;

    static final int SEA = PALETTE.addRamp(DEPTHS, 0x7DBFD0, 0x4F97BB, 0x3A7BA8, 0x2F6999, 0x295E8D, 0x265885);
    static final int LAKE = PALETTE.add(0x5FA3C9);
    static final int RIVER = PALETTE.add(0x3F86BC);
    static final int ROAD = PALETTE.add(0x84552F);
    static final int BRIDGE = PALETTE.add(0x4E3320);
    static final int SHORELINE = PALETTE.add(0x35607A);

    private static final int BEACH = shades(0xE3DDB4);
    private static final int DESERT = shades(0xE0C994);
    private static final int SAVANNAH = shades(0xC6C27F);
    private static final int FOREST = shades(0x3F774B);
    private static final int SNOW = shades(0xE6EBF2);

    /** Grassland from dry to lush, and rock from low to high, each in bands of so many thousandths. */
    private static final int[] GRASS = {shades(0xAFBF77), shades(0x9CB96F), shades(0x89B068), shades(0x76A562)};

    private static final int GRASS_FROM = 400;
    private static final int GRASS_BAND = 100;
    private static final int[] ROCK = {shades(0x9A9577), shades(0x9D917F), shades(0xA8A097)};
    private static final int ROCK_FROM = 900;
    private static final int ROCK_BAND = 45;

    private ReliefColors() {}

    /** The first colour of the series for a sample's cover. Rivers, roads and towns lie on grass. */
    static int cover(Samples samples, int index) {
        if (samples.isHidden(index)) {
            return Palette.FOG;
        }
        return switch (Terrain.of(samples.terrain[index])) {
            case SEA -> SEA;
            case LAKE -> LAKE;
            case SHALLOWS, DOCK -> BEACH;
            case DESERT -> DESERT;
            case SAVANNAH -> SAVANNAH;
            case FOREST -> FOREST;
            case SNOW -> SNOW;
            case MOUNTAINS -> band(ROCK, (samples.elevation[index] - ROCK_FROM) / ROCK_BAND);
            case LAND, RIVER, ROAD, BRIDGE, TOWN -> band(GRASS, (samples.moisture[index] - GRASS_FROM) / GRASS_BAND);
        };
    }

    static boolean isGround(int cover) {
        return cover >= BEACH;
    }

    static boolean isWater(int cover) {
        return cover == SEA || cover == LAKE;
    }

    static boolean isForest(int cover) {
        return cover == FOREST;
    }

    /** A ground cover in light from -1 to 1. */
    static int ground(int cover, float light) {
        return cover + Math.max(0, Math.min(SHADES - 1, (int) (LEVEL_GROUND + 0.5f + light * (LEVEL_GROUND + 1))));
    }

    /** The sea, so many thousandths deep. */
    static int sea(float depth) {
        return SEA + Math.max(0, Math.min(DEPTHS - 1, (int) (depth * (DEPTHS / SHELF_DEPTH))));
    }

    private static int band(int[] covers, int band) {
        return covers[Math.max(0, Math.min(covers.length - 1, band))];
    }

    private static int shades(int color) {
        return PALETTE.add(SHADES, shade -> {
            double light = (double) (shade - LEVEL_GROUND) / LEVEL_GROUND;
            return Palette.lit(color, light * (light < 0 ? DEEPEST_SHADOW : BRIGHTEST_SUN));
        });
    }
}
