package dev.skerry.engine.route;

/** A way of getting about. */
public enum Mode {
    /** On foot, stepping only on road, bridge and dock. */
    ROAD,
    /** On foot, over any terrain that can be walked. */
    WALK,
    /** By boat, over sea and docks. */
    SAIL,
    /** Any step that walking or sailing allows, so boats are boarded at docks. */
    TRAVEL
}
