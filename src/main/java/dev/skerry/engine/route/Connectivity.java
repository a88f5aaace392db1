package dev.skerry.engine.route;

import java.util.HashMap;
import java.util.Map;

/** Tells whether there is any way between two tiles of a window, by joining its sectors' regions across borders. */
final class Connectivity {
    private final Window window;
    private final Map<Region, Integer> numbers = new HashMap<>();
    private final DisjointSets joined = new DisjointSets();

    private record Region(int sector, int label) {}

    private Connectivity(Window window) {
        this.window = window;
    }

    /** Both tiles must be ones that can be stood on. */
    static boolean connects(Window window, int start, int goal) {
        Region from = regionOf(window, start);
        Region to = regionOf(window, goal);
        if (from.equals(to)) {
            return true;
        }
        if (!touchesRim(window, start, from) || !touchesRim(window, goal, to)) {
            return false;
        }
        Connectivity connectivity = new Connectivity(window);
        connectivity.joinBorders();
        return connectivity.setOf(start) == connectivity.setOf(goal);
    }

    private static Region regionOf(Window window, int node) {
        return new Region(window.sectorIndex(Node.x(node), Node.y(node)), window.region(node));
    }

    private static boolean touchesRim(Window window, int node, Region region) {
        return window.chart(Node.x(node), Node.y(node)).regions().touchesRim(region.label());
    }

    private void joinBorders() {
        int size = window.sectorSize();
        for (int top = 0; top < window.height(); top += size) {
            for (int left = 0; left < window.width(); left += size) {
                if (left > 0) {
                    joinBorder(Node.of(left, top), Move.of(-1, 0), Move.of(0, 1));
                }
                if (top > 0) {
                    joinBorder(Node.of(left, top), Move.of(0, -1), Move.of(1, 0));
                }
            }
        }
    }

    /** Between two even rims every crossing joins the same two regions, so the border's ends tell all. */
    private void joinBorder(int corner, int across, int along) {
        int last = window.sectorSize() - 1;
        int stride = hasEvenRim(corner) && hasEvenRim(corner + Move.offset(across)) ? last : 1;
        for (int i = 0; i <= last; i += stride) {
            int node = corner + i * Move.offset(along);
            int cell = window.cell(Node.x(node), Node.y(node));
            for (int move = 0; move < Move.COUNT; move++) {
                boolean crosses = Move.dx(move) * Move.dx(across) + Move.dy(move) * Move.dy(across) > 0;
                if (crosses && Cell.allows(cell, move)) {
                    joined.join(setOf(node), setOf(node + Move.offset(move)));
                }
            }
        }
    }

    private boolean hasEvenRim(int node) {
        return window.chart(Node.x(node), Node.y(node)).hasEvenRim();
    }

    private int setOf(int node) {
        return joined.find(numbers.computeIfAbsent(regionOf(window, node), region -> joined.add()));
    }
}
