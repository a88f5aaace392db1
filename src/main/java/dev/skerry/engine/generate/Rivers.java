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

    static final int SPRING_MOISTURE = 400;

    /** The moisture, summed over the mesh nodes upstream, that it takes to feed a spring. */
    private static final int SPRING_RAIN = 14_000;

    /** A shorter stream, in tiles, is left out. */
    private static final int MIN_LENGTH = 16;

    /** The square of how near a river may come to the site that is kept for an island's first town. */
    private static final int SITE_CLEARANCE = 2;

    private Rivers() {}

    static void carve(Draft draft, Rng rng) {
        if (!draft.settings().rivers() || draft.islands().isEmpty()) {
            return;
        }
        Drainage drainage = new Drainage(draft, rng.fork("mesh"));
        for (int spring : springs(draft, drainage)) {
            IntList course = RiverCourse.trace(draft, drainage, spring);
            if (course.size() < MIN_LENGTH) {
                continue;
            }
            Works works = worksAt(draft, course.get(0));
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

    private static Works worksAt(Draft draft, int tile) {
        return draft.works().stream()
                .filter(works -> works.island().runs().contains(draft.x(tile), draft.y(tile)))
                .findFirst()
                .orElseThrow();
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
