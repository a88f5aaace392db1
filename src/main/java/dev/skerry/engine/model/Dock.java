package dev.skerry.engine.model;

import dev.skerry.engine.grid.Point;

/** A tile of an island with sea on one of its four sides, where boats are boarded. */
public record Dock(FeatureId id, String name, FeatureId islandId, Point position) {}
