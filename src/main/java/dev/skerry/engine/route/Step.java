package dev.skerry.engine.route;

import dev.skerry.engine.grid.Point;

/**
 * One legal step.
 *
 * @param mode {@link Mode#WALK} or {@link Mode#SAIL}
 */
public record Step(Point to, double cost, Mode mode) {}
