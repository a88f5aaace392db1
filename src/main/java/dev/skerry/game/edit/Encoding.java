package dev.skerry.game.edit;

/** How a row of a region lists its values. */
public enum Encoding {
    PLAIN,
    /** Value, count, value, count. */
    RLE
}
