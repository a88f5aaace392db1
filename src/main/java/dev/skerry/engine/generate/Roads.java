package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Link;
import dev.skerry.engine.generate.Draft.Works;
import dev.skerry.engine.generate.RoadPlan.Pair;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Terrain;
import java.util.List;

/** Joins each island's towns and docks into one network. */
final class Roads {
    private static final List<Direction> SIDES = List.of(Direction.S, Direction.E, Direction.W, Direction.N);

    private Roads() {}

    static void lay(Draft draft) {
        RoadFinder finder = new RoadFinder(draft);
        for (Works works : draft.works()) {
            List<Pair> plan = RoadPlan.of(draft, works);
            for (int town = 0; town < works.towns().size(); town++) {
                works.gates().add(gate(draft, works, plan, town));
            }
            for (Pair pair : plan) {
                IntList tiles = finder.find(entrance(works, pair.from()), entrance(works, pair.to()));
                pave(draft, tiles);
                works.roads().add(new Link(pair.from(), pair.to(), tiles));
            }
        }
    }

    /** The side of a town that best faces the stops it has roads to. Docks are far apart, so at most one is taken. */
    private static int gate(Draft draft, Works works, List<Pair> plan, int town) {
        int best = 0;
        double bestDistance = Double.MAX_VALUE;
        for (Direction side : SIDES) {
            int tile = works.stop(town) + draft.offset(side);
            double distance = 0;
            for (Pair pair : plan) {
                if (pair.from() == town || pair.to() == town) {
                    distance += Math.sqrt(draft.squaredDistance(tile, works.stop(pair.from() + pair.to() - town)));
                }
            }
            if (distance < bestDistance && draft.at(tile) != Terrain.DOCK) {
                bestDistance = distance;
                best = tile;
            }
        }
        return best;
    }

    private static int entrance(Works works, int stop) {
        return stop < works.gates().size() ? works.gates().get(stop) : works.stop(stop);
    }

    /** Clearing the verges leaves both tiles beside a diagonal step open, as a walker needs them. */
    private static void pave(Draft draft, IntList tiles) {
        for (int i = 0; i < tiles.size(); i++) {
            int tile = tiles.get(i);
            if (!draft.at(tile).isPaved()) {
                draft.set(tile, draft.at(tile) == Terrain.RIVER ? Terrain.BRIDGE : Terrain.ROAD);
            }
            draft.clearAround(tile);
        }
    }
}
