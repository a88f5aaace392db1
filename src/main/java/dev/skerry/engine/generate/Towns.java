package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Works;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.noise.Rng;
import java.util.Arrays;
import java.util.List;

/** Founds an island's towns one by one, each on the best of a handful of random sites. */
final class Towns {
    /** No two towns of an island are closer than this many tiles. */
    static final int MIN_SPACING = 6;

    private static final int CANDIDATES = 64;

    /** How far from a site water still counts as at hand, in tiles. */
    private static final int WATER_REACH = 3;

    /** A site's score for standing as far from other towns as it would if all were spread evenly. */
    private static final int ELBOW_ROOM = 200;

    private static final int BY_SEA = 25;
    private static final int BY_FRESH_WATER = 25;
    private static final int FERTILE = 10;
    private static final int SUITS_CALLING = 90;

    private static final int SEA = Draft.bit(Terrain.SEA);
    private static final int FRESH_WATER = Draft.bit(Terrain.RIVER) | Draft.bit(Terrain.LAKE);

    private static final int NONE = -1;

    /** What a town's founders look for. An island's first town is always a port. */
    private enum Calling {
        PORT,
        MILL,
        LOGGING,
        MINING
    }

    private static final List<Calling> CALLINGS =
            List.of(Calling.PORT, Calling.PORT, Calling.MILL, Calling.MILL, Calling.LOGGING, Calling.MINING);

    private final Draft draft;
    private final Runs runs;
    private final IntList towns;
    private final Rng rng;
    private final int wanted;
    private final int evenSquaredSpacing;

    /** For each run, how many of the island's tiles come before it. */
    private final int[] tilesBefore;

    private Towns(Draft draft, Works works, Rng rng) {
        this.draft = draft;
        this.rng = rng;
        runs = works.island().runs();
        towns = works.towns();
        wanted = 1 + works.island().landArea() / draft.settings().tilesPerTown();
        evenSquaredSpacing = works.island().area() / wanted;
        tilesBefore = new int[runs.count() + 1];
        for (int run = 0; run < runs.count(); run++) {
            tilesBefore[run + 1] = tilesBefore[run] + runs.last(run) - runs.first(run) + 1;
        }
    }

    static void found(Draft draft, Rng rng) {
        for (int i = 0; i < draft.works().size(); i++) {
            new Towns(draft, draft.works().get(i), rng.fork(i)).foundAll();
        }
    }

    private void foundAll() {
        while (towns.size() < wanted) {
            int site = bestCandidate(towns.size() == 0 ? Calling.PORT : rng.pick(CALLINGS));
            if (site == NONE) {
                site = anySite();
            }
            if (site == NONE) {
                return;
            }
            draft.set(site, Terrain.TOWN);
            draft.clearAround(site);
            towns.add(site);
        }
    }

    private int bestCandidate(Calling calling) {
        int best = NONE;
        long bestScore = Long.MIN_VALUE;
        for (int i = 0; i < CANDIDATES; i++) {
            int tile = randomTile();
            int squaredSpacing = hasRoom(tile) ? squaredSpacing(tile) : 0;
            if (squaredSpacing >= MIN_SPACING * MIN_SPACING) {
                long score = appeal(tile, calling)
                        + (long) ELBOW_ROOM * Math.min(squaredSpacing, evenSquaredSpacing) / evenSquaredSpacing;
                if (score > bestScore) {
                    bestScore = score;
                    best = tile;
                }
            }
        }
        return best;
    }

    /** For a cramped island, where chance finds nothing: the first site in reading order. */
    private int anySite() {
        for (int run = 0; run < runs.count(); run++) {
            for (int x = runs.first(run); x <= runs.last(run); x++) {
                int tile = draft.tile(x, runs.y(run));
                if (hasRoom(tile) && squaredSpacing(tile) >= MIN_SPACING * MIN_SPACING) {
                    return tile;
                }
            }
        }
        return NONE;
    }

    private int randomTile() {
        int place = rng.nextInt(tilesBefore[runs.count()]);
        int found = Arrays.binarySearch(tilesBefore, place);
        int run = found >= 0 ? found : ~found - 1;
        return draft.tile(runs.first(run) + place - tilesBefore[run], runs.y(run));
    }

    /** Dry ground, with neither open water nor a river on it or round it. */
    private boolean hasRoom(int tile) {
        return draft.at(tile) != Terrain.SHALLOWS && (draft.kindsWithin(1, tile) & (SEA | FRESH_WATER)) == 0;
    }

    private int squaredSpacing(int tile) {
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < towns.size(); i++) {
            nearest = Math.min(nearest, draft.squaredDistance(tile, towns.get(i)));
        }
        return nearest;
    }

    private int appeal(int tile, Calling calling) {
        int near = draft.kindsWithin(WATER_REACH, tile);
        boolean bySea = (near & SEA) != 0;
        boolean byFreshWater = (near & FRESH_WATER) != 0;
        Terrain ground = draft.at(tile);
        boolean suits = switch (calling) {
            case PORT -> bySea;
            case MILL -> byFreshWater && !bySea;
            case LOGGING -> ground == Terrain.FOREST;
            case MINING -> ground == Terrain.MOUNTAINS;
        };
        return (bySea ? BY_SEA : 0)
                + (byFreshWater ? BY_FRESH_WATER : 0)
                + (ground == Terrain.LAND ? FERTILE : 0)
                + (suits ? SUITS_CALLING : 0);
    }
}
