package dev.skerry.engine.route;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Judges single steps in one mode. It keeps the sectors that it reads, so make one for each request. */
public final class Stepper {
    private final TerrainView view;
    private final Mode mode;
    private final Map<SectorPos, Ground> grounds = new HashMap<>();

    public Stepper(TerrainView view, Mode mode) {
        this.view = view;
        this.mode = mode;
    }

    /** Whether the tile exists, suits the mode, and has no structure in the way. */
    public boolean canStand(Point tile) {
        return Footing.canStand(footing(tile));
    }

    /** The step, or nothing if it is not allowed. */
    public Optional<Step> step(Point from, Direction direction) {
        Point to = from.step(direction);
        int here = footing(from);
        int there = footing(to);
        int means =
                Footing.means(here, there, footing(new Point(to.x(), from.y())), footing(new Point(from.x(), to.y())));
        if (means == Footing.NONE) {
            return Optional.empty();
        }
        return Optional.of(new Step(to, Footing.stepCost(here, there, direction.isDiagonal()), Footing.modeOf(means)));
    }

    private int footing(Point tile) {
        if (!view.extent().contains(tile)) {
            return Footing.NONE;
        }
        Ground ground = grounds.computeIfAbsent(SectorPos.containing(tile, view.sectorSize()), view::ground);
        return ground.isBlocked(tile) ? Footing.NONE : Footing.of(ground.value(Layer.TERRAIN, tile), mode);
    }
}
