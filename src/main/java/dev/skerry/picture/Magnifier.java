package dev.skerry.picture;

/**
 * Draws the relief style's ground and water at several pixels a tile. Between the centres of four tiles, light and depth
 * are blended, and each pixel takes the cover that weighs most there. That rounds off staircases while every tile's
 * centre keeps its own terrain.
 */
final class Magnifier {
    private static final int CORNERS = 4;

    /** Water this close to the ground is inked as shore: a width in pixels, plus one in tiles. */
    private static final float SHORE_PIXELS = 0.55f;

    private static final float SHORE_TILES = 0.1f;

    private final Samples samples;
    private final Canvas canvas;
    private final ReliefPainter painter;
    private final int side;

    /** The four tiles round the square being drawn: north-west, north-east, south-west, south-east. */
    private final int[] cover = new int[CORNERS];

    private final float[] light = new float[CORNERS];
    private final float[] depth = new float[CORNERS];
    private final float[] weight = new float[CORNERS];

    Magnifier(Samples samples, Canvas canvas, ReliefPainter painter) {
        this.samples = samples;
        this.canvas = canvas;
        this.painter = painter;
        side = samples.scale.pixels();
    }

    void paint() {
        for (int y = -1; y < samples.height; y++) {
            advanceTo(samples.index(-1, y));
            for (int x = -1; x < samples.width; x++) {
                advanceTo(samples.index(x + 1, y));
                paintSquare(x * side + side / 2, y * side + side / 2);
            }
        }
    }

    /** Moves the square one tile east, so that this sample is its north-east corner. */
    private void advanceTo(int northEast) {
        for (int west = 0; west < CORNERS; west += 2) {
            int east = west + 1;
            int index = northEast + west / 2 * samples.stride;
            cover[west] = cover[east];
            light[west] = light[east];
            depth[west] = depth[east];
            cover[east] = coverUnder(index);
            light[east] = cover[east] == ReliefColors.SEA ? 0 : painter.light(index, cover[east]);
            depth[east] = samples.isHidden(index) ? depth[west] : painter.depth(index);
        }
    }

    /** A river or road is drawn as a line narrower than its tile, on the cover of the ground beside it. */
    private int coverUnder(int index) {
        if (Samples.isFeature(samples.terrain[index])) {
            for (int near : new int[] {index - 1, index + 1, index - samples.stride, index + samples.stride}) {
                int beside = ReliefColors.cover(samples, near);
                if (!Samples.isFeature(samples.terrain[near]) && ReliefColors.isGround(beside)) {
                    return beside;
                }
            }
        }
        return ReliefColors.cover(samples, index);
    }

    private void paintSquare(int left, int top) {
        boolean uniform = cover[0] == cover[1] && cover[0] == cover[2] && cover[0] == cover[3];
        float firstOffset = side % 2 == 0 ? 0.5f : 0;
        for (int y = Math.max(0, top); y < Math.min(canvas.height, top + side); y++) {
            float south = (y - top + firstOffset) / side;
            for (int x = Math.max(0, left); x < Math.min(canvas.width, left + side); x++) {
                float east = (x - left + firstOffset) / side;
                weight[0] = (1 - east) * (1 - south);
                weight[1] = east * (1 - south);
                weight[2] = (1 - east) * south;
                weight[3] = east * south;
                canvas.pixels[y * canvas.width + x] = (byte) (uniform ? shade(cover[0]) : mixedPixel());
            }
        }
    }

    /** Fog, water and ground are weighed first, so that a coast does not depend on how many covers meet at it. */
    private int mixedPixel() {
        float ground = 0;
        float water = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            ground += ReliefColors.isGround(cover[corner]) ? weight[corner] : 0;
            water += ReliefColors.isWater(cover[corner]) ? weight[corner] : 0;
        }
        if (ground + water < 0.5f) {
            return Palette.FOG;
        }
        boolean dry = ground > water;
        if (!dry && ground > 0.5f - SHORE_PIXELS / side - SHORE_TILES) {
            return ReliefColors.SHORELINE;
        }
        return shade(heaviestCover(dry));
    }

    private int heaviestCover(boolean dry) {
        int best = Palette.FOG;
        float bestWeight = 0;
        for (int candidate : cover) {
            float sum = 0;
            for (int corner = 0; corner < CORNERS; corner++) {
                sum += cover[corner] == candidate ? weight[corner] : 0;
            }
            if (sum > bestWeight && (dry ? ReliefColors.isGround(candidate) : ReliefColors.isWater(candidate))) {
                bestWeight = sum;
                best = candidate;
            }
        }
        return best;
    }

    private int shade(int chosen) {
        if (chosen == ReliefColors.SEA) {
            return ReliefColors.sea(blend(depth));
        }
        return ReliefColors.isGround(chosen) ? ReliefColors.ground(chosen, blend(light)) : chosen;
    }

    private float blend(float[] values) {
        return values[0] * weight[0] + values[1] * weight[1] + values[2] * weight[2] + values[3] * weight[3];
    }
}
