package dev.skerry.engine.model;

import dev.skerry.engine.grid.Trail;

/**
 * One stream, flowing in straight steps.
 *
 * @param path from its spring to the first tile that is sea, lake or an earlier river, that tile included
 */
public record River(FeatureId id, FeatureId islandId, Trail path) {}
