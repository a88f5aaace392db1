package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Works;
import dev.skerry.engine.grid.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each island its docks, on the shore nearest to its towns. */
final class Docks {
    /** An island gets one dock, and one more for each this many tiles that have the sea beside them. */
    static final int SHORE_PER_DOCK = 400;

    /** No two docks of an island are closer than this many tiles. */
    private static final int MIN_SPACING = 32;

    /** Added to the squared distance of a river's mouth, which then gets a dock only if no other shore is left. */
    private static final int RIVER_MOUTH = 1 << 24;

    private Docks() {}

    static void build(Draft draft) {
        for (Works works : draft.works()) {
            IntList shore = shore(draft, works.island().runs());
            int wanted = 1 + shore.size() / SHORE_PER_DOCK;
            List<Integer> towns = nearestToShoreFirst(draft, works.towns(), shore);
            for (int i = 0; i < wanted && shore.size() > 0; i++) {
                int dock = nearest(draft, shore, towns.get(i % towns.size()));
                draft.set(dock, Terrain.DOCK);
                works.docks().add(dock);
                shore = awayFrom(draft, dock, shore);
            }
        }
    }

    private static IntList shore(Draft draft, Runs runs) {
        IntList shore = new IntList();
        byte[] terrain = draft.terrain();
        int size = draft.size();
        for (int run = 0; run < runs.count(); run++) {
            int first = draft.tile(runs.first(run), runs.y(run));
            int last = draft.tile(runs.last(run), runs.y(run));
            for (int tile = first; tile <= last; tile++) {
                if (Coast.hasSeaBeside(terrain, size, tile)) {
                    shore.add(tile);
                }
            }
        }
        return shore;
    }

    private static List<Integer> nearestToShoreFirst(Draft draft, IntList towns, IntList shore) {
        int[] squaredDistance = IntStream.range(0, towns.size())
                .map(i -> draft.squaredDistance(towns.get(i), nearest(draft, shore, towns.get(i))))
                .toArray();
        return IntStream.range(0, towns.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> squaredDistance[i]))
                .map(towns::get)
                .toList();
    }

    private static int nearest(Draft draft, IntList shore, int town) {
        int best = 0;
        int bestScore = Integer.MAX_VALUE;
        for (int i = 0; i < shore.size(); i++) {
            int tile = shore.get(i);
            int score = draft.squaredDistance(tile, town);
            if (score < bestScore && draft.at(tile) == Terrain.RIVER) {
                score += RIVER_MOUTH;
            }
            if (score < bestScore) {
                bestScore = score;
                best = tile;
            }
        }
        return best;
    }

    private static IntList awayFrom(Draft draft, int dock, IntList shore) {
        IntList rest = new IntList();
        for (int i = 0; i < shore.size(); i++) {
            if (draft.squaredDistance(shore.get(i), dock) >= MIN_SPACING * MIN_SPACING) {
                rest.add(shore.get(i));
            }
        }
        return rest;
    }
}
