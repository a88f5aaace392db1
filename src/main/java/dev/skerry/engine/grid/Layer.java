package dev.skerry.engine.grid;

/** A number that every tile has. */
public enum Layer {
    /** The {@link Terrain} code. */
    TERRAIN,
    /** Whole thousandths, 0 to 1550. */
    ELEVATION,
    /** Whole thousandths, 0 to 1000. */
    MOISTURE,
    /** The level that a walker stands on, 0 to 63. */
    HEIGHT
}
