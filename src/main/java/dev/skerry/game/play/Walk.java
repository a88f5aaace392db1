package dev.skerry.game.play;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.engine.route.Step;
import dev.skerry.engine.route.Stepper;
import dev.skerry.engine.sight.Explored;
import dev.skerry.engine.sight.Gaze;
import dev.skerry.engine.sight.Sight;
import dev.skerry.game.Rules;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.fog.Charts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One move as it unfolds over the real terrain: the steps taken, and all that came into view. It stores nothing. */
final class Walk {

    static final int MAX_STEPS = 1_024;

    /** Lets a move spend exactly its budget, though sums of square roots round differently in another order. */
    private static final double COST_TOLERANCE = 1e-9;

    private final EditedWorld game;
    private final PinnedWorld world;
    private final Rules rules;
    private final Sight sight;
    private final Stepper stepper;
    private final double budget;

    private final List<Point> path = new ArrayList<>();
    private final Map<FeatureId, Discovery> met = new LinkedHashMap<>();
    private final Explored.Builder latelySeen = new Explored.Builder();
    private Explored seen = Explored.EMPTY;
    private Shape inView = Shape.EMPTY;
    private double cost;
    private @Nullable Stop stop;

    Walk(EditedWorld game, Sight sight, Point start, Order order) {
        this.game = game;
        this.world = new PinnedWorld(game);
        this.rules = game.game().rules();
        this.sight = sight;
        this.stepper = new Stepper(world, order.modeOrDefault());
        this.budget = order.budget();
        path.add(start);
        look();
    }

    /** Takes a step and looks round, or else ends the walk and says false. */
    boolean step(Direction direction) {
        Step step = stepper.step(position(), direction).orElse(null);
        if (path.size() > MAX_STEPS) {
            stop = Stop.STEP_LIMIT;
        } else if (step == null) {
            stop = Stop.BLOCKED;
        } else if (cost + step.cost() > budget + COST_TOLERANCE) {
            stop = Stop.MAX_COST;
        } else {
            cost += step.cost();
            path.add(step.to());
            look();
        }
        return stop == null;
    }

    /** Takes steps until one cannot be taken. */
    void follow(List<Direction> steps) {
        for (Direction direction : steps) {
            if (!step(direction)) {
                return;
            }
        }
    }

    void halt(Stop reason) {
        stop = reason;
    }

    boolean allows(Point from, Direction direction) {
        return stepper.step(from, direction).isPresent();
    }

    /** Whether the same steps could be taken, and would show the same, from this start in a later state of the game. */
    boolean holdsIn(EditedWorld later, Point start) {
        return path.get(0).equals(start) && world.groundsRead().stream().allMatch(pos -> game.agreesWith(later, pos));
    }

    WorldView world() {
        return world;
    }

    Point position() {
        return path.get(path.size() - 1);
    }

    List<Point> path() {
        return path;
    }

    double cost() {
        return cost;
    }

    /** Null unless the walk ended short. */
    @Nullable
    Stop stop() {
        return stop;
    }

    /** What can be seen from the present position. */
    Shape inView() {
        return inView;
    }

    /** Every tile seen on the way, whether or not it was known before. */
    Explored seen() {
        seen = seen.union(latelySeen.build());
        return seen;
    }

    Charts.Findings findings() {
        return new Charts.Findings(seen(), List.copyOf(met.keySet()));
    }

    /** Where on the way one of the {@link #findings} was made. */
    Discovery discovery(FeatureId id) {
        return Objects.requireNonNull(met.get(id));
    }

    private void look() {
        Point here = position();
        inView = sight.reveal(world, Gaze.standing(world, here, rules.eyeHeight(), rules.sightRadius()))
                .shape();
        latelySeen.add(inView);
        Island island =
                world.sector(SectorPos.containing(here, world.sectorSize())).islandAt(here);
        if (island != null && !Spot.isAboard(world, here)) {
            meet(island.id(), island.name());
        }
        if (!inView.isEmpty()) {
            inView.bounds().sectors(world.sectorSize()).forEach(pos -> lookFor(world.sector(pos)));
        }
    }

    private void lookFor(Sector sector) {
        for (Town town : sector.towns()) {
            if (inView.contains(town.position()) && Spot.shows(world, town.position(), Terrain.TOWN)) {
                meet(town.id(), town.name());
            }
        }
        for (Dock dock : sector.docks()) {
            if (inView.contains(dock.position()) && Spot.shows(world, dock.position(), Terrain.DOCK)) {
                meet(dock.id(), dock.name());
            }
        }
    }

    private void meet(FeatureId id, String name) {
        met.putIfAbsent(id, new Discovery(id.kind(), id, name, path.size() - 1));
    }
}
