package dev.skerry.engine.model;

import dev.skerry.engine.grid.Trail;

/**
 * Joins two towns or docks of one island. Roads may share tiles.
 *
 * @param path from one end's gate or position to the other's
 */
public record Road(FeatureId id, FeatureId islandId, FeatureId from, FeatureId to, Trail path) {}
