package dev.skerry.engine.model;

import dev.skerry.engine.grid.Point;

/**
 * One solid tile whose eight neighbours belong to its island and can be walked.
 *
 * @param gate the road tile beside it, where its roads and routes end
 */
public record Town(FeatureId id, String name, FeatureId islandId, Point position, Point gate) {}
