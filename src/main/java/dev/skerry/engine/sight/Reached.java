package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Box;
import java.util.function.Consumer;

/** A leaf of an octree that one flood has entered, clipped to its {@link Window}. */
abstract sealed class Reached permits Hollow, Brick {
    /** The node's corner, which may lie outside the window. */
    final int x;

    final int y;
    final int z;

    /** Whether the node is waiting to pass the flood on. */
    boolean queued;

    /** Whether the flood holds every empty cell of it, so that entering it again would add nothing. */
    boolean full;

    Reached(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    abstract int cellCount();

    /** Marks every tile that has a reached cell. */
    abstract void mark(TileMask tiles);

    /** Gives the reached cells as disjoint boxes in global coordinates. */
    abstract void forEachBox(Window window, Consumer<Box> consumer);
}
