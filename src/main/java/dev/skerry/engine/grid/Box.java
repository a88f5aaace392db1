package dev.skerry.engine.grid;

/** A block of cells: a rectangle of tiles from one level up to another, all ends inclusive. */
public record Box(Bounds footprint, int minZ, int maxZ) {

    /** Space has this many levels, z = 0 to 63, so a column of cells fits a {@code long}. */
    public static final int LEVELS = 64;

    public Box {
        if (minZ < 0 || minZ > maxZ || maxZ >= LEVELS) {
            throw new IllegalArgumentException("Levels " + minZ + " to " + maxZ + " are not a range within 0 to 63");
        }
    }

    /** Whether the box takes the cell that a walker on ground of this height stands in, or the one above it. */
    public boolean blocksWalkerAt(int height) {
        return minZ <= height + 1 && maxZ >= height;
    }
}
