package dev.skerry.engine.generate;

import java.util.ArrayList;
import java.util.List;

/** Horizontal runs of a sector's tiles in reading order, counted from its corner, with both ends inclusive. */
final class Runs {
    private static final int STRIDE = 3;

    private final IntList values = new IntList();

    /** The tiles at or above a level, which the outermost ring must be below. */
    static Runs atOrAbove(int level, short[][] elevation) {
        Runs runs = new Runs();
        for (int y = 0; y < elevation.length; y++) {
            short[] row = elevation[y];
            for (int x = nextAtOrAbove(level, row, 0); x < row.length; x = nextAtOrAbove(level, row, x)) {
                int first = x;
                while (row[x] >= level) {
                    x++;
                }
                runs.add(y, first, x - 1);
            }
        }
        return runs;
    }

    private static int nextAtOrAbove(int level, short[] row, int from) {
        for (int x = from; x < row.length; x++) {
            if (row[x] >= level) {
                return x;
            }
        }
        return row.length;
    }

    int area() {
        int area = 0;
        for (int run = 0; run < count(); run++) {
            area += last(run) - first(run) + 1;
        }
        return area;
    }

    int count() {
        return values.size() / STRIDE;
    }

    int y(int run) {
        return values.get(STRIDE * run);
    }

    int first(int run) {
        return values.get(STRIDE * run + 1);
    }

    int last(int run) {
        return values.get(STRIDE * run + 2);
    }

    void add(int y, int first, int last) {
        values.add(y);
        values.add(first);
        values.add(last);
    }

    boolean contains(int x, int y) {
        int low = 0;
        int high = count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (y(middle) < y || (y(middle) == y && last(middle) < x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < count() && y(low) == y && first(low) <= x;
    }

    /** Splits the runs into 4-connected bodies, in the reading order of their first tiles. */
    List<Runs> bodies() {
        int[] parent = joinTouching();
        int[] bodyOf = new int[count()];
        List<Runs> bodies = new ArrayList<>();
        for (int run = 0; run < count(); run++) {
            if (parent[run] == run) {
                bodyOf[run] = bodies.size();
                bodies.add(new Runs());
            } else {
                bodyOf[run] = bodyOf[parent[run]];
            }
            bodies.get(bodyOf[run]).add(y(run), first(run), last(run));
        }
        return bodies;
    }

    /** A union-find forest over the runs, in which every parent comes before its child. */
    private int[] joinTouching() {
        int[] parent = new int[count()];
        int above = 0;
        for (int run = 0; run < count(); run++) {
            parent[run] = run;
            int rowAbove = y(run) - 1;
            while (y(above) < rowAbove || (y(above) == rowAbove && last(above) < first(run))) {
                above++;
            }
            for (int other = above; y(other) == rowAbove && first(other) <= last(run); other++) {
                int a = root(parent, other);
                int b = root(parent, run);
                parent[Math.max(a, b)] = Math.min(a, b);
            }
        }
        return parent;
    }

    private static int root(int[] parent, int run) {
        while (parent[run] != run) {
            parent[run] = parent[parent[run]];
            run = parent[run];
        }
        return run;
    }
}
