package dev.skerry.engine.generate;

import dev.skerry.engine.generate.Draft.Works;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.noise.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Starts a river wherever enough rain has gathered on high, wet ground, and runs it down to open water. */
final class Rivers {
    /** A spring is at least this far above sea level, and at least this moist, in thousandths. */
    static final int SPRING_ELEVATION = 70;

    static final int SPRING_MOISTURE = 420;

    /** The moisture, summed over the mesh nodes upstream, that it takes to feed a spring. */
    private static final int SPRING_RAIN = 5_000;

    /** No spring rises within this many tiles of a river, or streams would run side by side. */
    private static final int SPRING_SPACING = 7;

    /** Shorter streams, in tiles, are left out: a coast fringed with stubs looks worse than a few branching rivers. */
    private static final int MIN_RIVER_LENGTH = 40;

    private static final int MIN_TRIBUTARY_LENGTH = 14;

    /** The square of how near a river may come to the site that is kept for an island's first town. */
    private static final int SITE_CLEARANCE = 2;

    private Rivers() {}

    static void carve(Draft draft, Rng rng) {
        if (!draft.settings().rivers() || draft.islands().isEmpty()) {
            return;
        }
        Drainage drainage = new Drainage(draft, rng.fork("mesh"));
        for (int spring : springs(draft, drainage)) {
            if ((draft.kindsWithin(SPRING_SPACING, drainage.tile(spring)) & Draft.bit(Terrain.RIVER)) != 0) {
                continue;
            }
            IntList course = RiverCourse.trace(draft, drainage, spring);
            if (course.size() < (draft.at(course.last()) == Terrain.RIVER ? MIN_TRIBUTARY_LENGTH : MIN_RIVER_LENGTH)) {
                continue;
            }
            Works works = draft.works().get(draft.coast().islandAt(draft.x(course.get(0)), draft.y(course.get(0))));
            if (keepsClearOf(works.island().townSite(), course, draft)) {
                for (int i = 0; i < course.size() - 1; i++) {
                    draft.set(course.get(i), Terrain.RIVER);
                }
                works.rivers().add(course);
            }
        }
    }

    /** The mesh nodes where rivers rise, those farthest from their mouths first, so that short ones join long ones. */
    private static List<Integer> springs(Draft draft, Drainage drainage) {
        IntList order = drainage.uphillOrder();
        int[] rain = new int[drainage.nodeCount()];
        boolean[] flowing = new boolean[drainage.nodeCount()];
        List<Integer> springs = new ArrayList<>();
        for (int i = order.size() - 1; i >= 0; i--) {
            int node = order.get(i);
            int tile = drainage.tile(node);
            rain[node] += draft.moisture(tile);
            if (!flowing[node] && rain[node] >= SPRING_RAIN && isHighAndWet(draft, tile)) {
                flowing[node] = true;
                springs.add(node);
            }
            rain[drainage.downstream(node)] += rain[node];
            flowing[drainage.downstream(node)] |= flowing[node];
        }
        int[] linksToMouth = new int[drainage.nodeCount()];
        for (int i = 0; i < order.size(); i++) {
            linksToMouth[order.get(i)] = linksToMouth[drainage.downstream(order.get(i))] + 1;
        }
        springs.sort(Comparator.comparingInt(node -> -linksToMouth[node]));
        return springs;
    }

    private static boolean isHighAndWet(Draft draft, int tile) {
        return draft.elevation(tile) >= draft.settings().seaLevel() + SPRING_ELEVATION
                && draft.moisture(tile) >= SPRING_MOISTURE;
    }

    private static boolean keepsClearOf(int site, IntList course, Draft draft) {
        for (int i = 0; i < course.size(); i++) {
            if (draft.squaredDistance(course.get(i), site) <= SITE_CLEARANCE) {
                return false;
            }
        }
        return true;
    }
}
