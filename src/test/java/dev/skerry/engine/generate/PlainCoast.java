package dev.skerry.engine.generate;

import dev.skerry.engine.model.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** The islands stage by flood fill, tile by tile: the twin of {@link Coast}. Tiles are numbered y * size + x. */
final class PlainCoast {
    final int size;

    /** With sunken tiles lowered. */
    final int[] elevation;

    /** Each island's tiles, largest first. */
    final List<int[]> islands;

    final boolean[] sea;
    final int lakeCount;

    private final Settings settings;

    PlainCoast(Settings settings, short[][] rows) {
        this.settings = settings;
        size = settings.size();
        elevation = new int[size * size];
        Arrays.setAll(elevation, tile -> rows[tile / size][tile % size]);
        sea = new boolean[elevation.length];

        islands = bodies(this::isOutOfWater);
        islands.removeIf(island -> sinkIf(landArea(island) < settings.minIslandSize() || !hasTownSite(island), island));
        List<int[]> waters = bodies(tile -> !isOutOfWater(tile));
        Arrays.stream(waters.get(0)).forEach(tile -> sea[tile] = true);
        boolean anyInLakes =
                islands.removeIf(island -> sinkIf(Arrays.stream(island).noneMatch(this::hasSeaBeside), island));
        lakeCount = (anyInLakes ? bodies(tile -> !isOutOfWater(tile)) : waters).size() - 1;
        islands.sort(Comparator.comparingInt(island -> -island.length));
    }

    int landArea(int[] island) {
        return (int) Arrays.stream(island).filter(this::isDry).count();
    }

    boolean hasSeaBeside(int tile) {
        return sea[tile - 1] || sea[tile + 1] || sea[tile - size] || sea[tile + size];
    }

    boolean isOutOfWater(int tile) {
        return elevation[tile] >= settings.seaLevel();
    }

    boolean isDry(int tile) {
        return elevation[tile] >= settings.seaLevel() + 10;
    }

    /** The tile and its eight neighbours. */
    int[] square(int tile) {
        int above = tile - size;
        int below = tile + size;
        return new int[] {above - 1, above, above + 1, tile - 1, tile, tile + 1, below - 1, below, below + 1};
    }

    private boolean hasTownSite(int[] island) {
        return Arrays.stream(island)
                .anyMatch(tile -> isDry(tile) && Arrays.stream(square(tile)).allMatch(this::isOutOfWater));
    }

    private boolean sinkIf(boolean sinks, int[] island) {
        if (sinks) {
            Arrays.stream(island).forEach(tile -> elevation[tile] = settings.seaLevel() - 1);
        }
        return sinks;
    }

    /** The 4-connected bodies of such tiles, by their first in reading order. */
    private List<int[]> bodies(IntPredicate belongs) {
        boolean[] open = new boolean[elevation.length];
        for (int tile = 0; tile < open.length; tile++) {
            open[tile] = belongs.test(tile);
        }
        List<int[]> bodies = new ArrayList<>();
        int[] queue = new int[open.length];
        for (int start = 0; start < open.length; start++) {
            int end = visit(start, open, queue, 0);
            for (int next = 0; next < end; next++) {
                int tile = queue[next];
                int x = tile & (size - 1);
                end = x > 0 ? visit(tile - 1, open, queue, end) : end;
                end = x < size - 1 ? visit(tile + 1, open, queue, end) : end;
                end = tile >= size ? visit(tile - size, open, queue, end) : end;
                end = tile + size < open.length ? visit(tile + size, open, queue, end) : end;
            }
            if (end > 0) {
                bodies.add(Arrays.copyOf(queue, end));
            }
        }
        return bodies;
    }

    private static int visit(int tile, boolean[] open, int[] queue, int end) {
        if (!open[tile]) {
            return end;
        }
        open[tile] = false;
        queue[end] = tile;
        return end + 1;
    }
}
