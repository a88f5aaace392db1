package dev.skerry.engine.model;

/** The lie of a sector's land. Home is always a continent. */
public enum SectorKind {
    CONTINENT,
    ARCHIPELAGO,
    SCATTERED_ISLES,
    OPEN_SEA
}
