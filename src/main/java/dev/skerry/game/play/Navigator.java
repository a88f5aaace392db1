package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.WorldView;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Route;
import dev.skerry.engine.route.Router;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.fog.FoggedWorld;
import dev.skerry.world.Destination;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Steers a walk to a destination.
 *
 * <p>A route over the real map would tell a player what lies in the fog, by the way it turns or by being refused. So a
 * player's is planned from explored tiles alone. If they hold no way, the player heads into the fog hoping for the best,
 * and plans again whenever the way ahead is seen to be barred.
 */
final class Navigator {

    private static final int MAX_PLANS = 64;

    /** A plan takes time by the tiles of its sectors, so where they are many, one move makes fewer plans. */
    private static final long MAX_PLANNED_TILES = 1L << 25;

    private final Router router;
    private final Walk walk;
    private final Destination destination;
    private final Mode mode;

    Navigator(Router router, Walk walk, Destination destination, Mode mode) {
        this.router = router;
        this.walk = walk;
        this.destination = destination;
        this.mode = mode;
    }

    /** Follows the best route of the real map. */
    void knowingAll() {
        follow(router.route(walk.world(), walk.position(), destination.resolve(walk.world(), "to"), mode));
    }

    /** Finds a way with no more than these tiles and what comes into view. */
    void knowing(Explored charted) {
        long plannedTiles = 0;
        for (int plan = 0; plan < MAX_PLANS && plannedTiles < MAX_PLANNED_TILES; plan++) {
            Point here = walk.position();
            Explored explored = charted.union(walk.seen());
            WorldView known = new PinnedWorld(new FoggedWorld(walk.world(), explored, here));
            Point goal = destination.resolve(known, "to");
            if (explored.contains(goal) && router.route(known, here, goal, mode) instanceof Route.Found sure) {
                follow(sure);
                return;
            }
            Route hoped = router.route(new HopefulWorld(known, mode), here, goal, mode);
            if (!(hoped instanceof Route.Found found)) {
                follow(hoped);
                return;
            }
            if (!isBarredOnTheWay(found.path(), explored)) {
                return;
            }
            int size = known.sectorSize();
            plannedTiles += (long) Bounds.spanning(here, goal).sectors(size).size() * size * size;
        }
        walk.halt(Stop.STEP_LIMIT);
    }

    private void follow(Route route) {
        if (route instanceof Route.Found found) {
            walk.follow(directions(found.path()));
        } else {
            walk.halt(Stop.of((Route.NoWay) route));
        }
    }

    /** Walks a hoped-for trail until the walk ends, or until a step further on is seen not to be possible. */
    private boolean isBarredOnTheWay(Trail trail, Explored explored) {
        List<Direction> steps = directions(trail);
        List<Point> tiles = trail.points();
        Predicate<Point> isKnown = tile -> walk.inView().contains(tile) || explored.contains(tile);
        for (int taken = 0; taken < steps.size() && walk.step(steps.get(taken)); taken++) {
            for (int next = taken + 1; next < steps.size() && walk.inView().contains(tiles.get(next)); next++) {
                Point from = tiles.get(next);
                Point to = tiles.get(next + 1);
                if (Stream.of(to, new Point(from.x(), to.y()), new Point(to.x(), from.y()))
                                .allMatch(isKnown)
                        && !walk.allows(from, steps.get(next))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Direction> directions(Trail trail) {
        byte[] codes = trail.steps();
        return IntStream.range(0, codes.length)
                .mapToObj(i -> Direction.ALL.get(codes[i]))
                .toList();
    }
}
