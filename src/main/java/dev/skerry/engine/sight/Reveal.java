package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Shape;
import java.util.List;
import java.util.stream.Stream;

/** What one flood reached. From inside a solid that is nothing. Each method works its answer out when called. */
public final class Reveal {
    private final Gaze gaze;
    private final Window window;
    private final List<Reached> nodes;

    Reveal(Gaze gaze, Window window, List<Reached> nodes) {
        this.gaze = gaze;
        this.window = window;
        this.nodes = nodes;
    }

    /** The tiles with a reached cell and their eight neighbours, so that walls show, cut to the gaze's circle. */
    public Shape shape() {
        TileMask tiles = new TileMask(window);
        for (Reached node : nodes) {
            node.mark(tiles);
        }
        return tiles.revealed(gaze);
    }

    /** How many cells were reached. */
    public int cellCount() {
        int count = 0;
        for (Reached node : nodes) {
            count += node.cellCount();
        }
        return count;
    }

    /** The reached cells as disjoint boxes. They are made as they are read, since a maze may give a million. */
    public Stream<Box> spaces() {
        return nodes.stream().mapMulti((node, boxes) -> node.forEachBox(window, boxes));
    }
}
