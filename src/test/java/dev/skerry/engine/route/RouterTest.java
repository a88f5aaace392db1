package dev.skerry.engine.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouterTest {
    private static final Point ORIGIN = new Point(0, 0);

    private final Router router = new Router();
    private final TerrainView ocean = new PaintedView(128, tile -> Terrain.SEA);

    @Test
    void boatsAreBoardedOnlyAtDocks() {
        TerrainView view = PaintedView.drawn(ORIGIN, "..~~~..", ".D~~~D.");

        assertThat(found(view, ORIGIN, new Point(6, 0), Mode.TRAVEL).legs())
                .extracting(Route.Leg::mode, leg -> leg.path().start())
                .containsExactly(
                        tuple(Mode.WALK, ORIGIN), tuple(Mode.SAIL, new Point(1, 1)), tuple(Mode.WALK, new Point(5, 1)));
        assertThat(router.route(view, ORIGIN, new Point(6, 0), Mode.WALK)).isEqualTo(Route.NoWay.NOT_CONNECTED);
        assertThat(router.route(view, ORIGIN, new Point(3, 0), Mode.WALK)).isEqualTo(Route.NoWay.BLOCKED_GOAL);
        assertThat(router.route(view, ORIGIN, new Point(3, 0), Mode.SAIL)).isEqualTo(Route.NoWay.BLOCKED_START);
    }

    @Test
    void aRoadMayCrossASectorCornerBesideOpenGroundButNotBesideAWall() {
        Point corner = new Point(-1, -1);

        assertThat(found(PaintedView.drawn(corner, "=.", ".="), corner, ORIGIN, Mode.ROAD)
                        .cost())
                .isEqualTo(Math.sqrt(2));
        assertThat(router.route(PaintedView.drawn(corner, "=#", ".="), corner, ORIGIN, Mode.ROAD))
                .isEqualTo(Route.NoWay.NOT_CONNECTED);
    }

    @Test
    void aRouteStaysInsideTheSectorsOfItsEnds() {
        TerrainView view = PaintedView.drawn(new Point(0, -1), "...", ".#.");

        assertThat(router.route(view, ORIGIN, new Point(2, 0), Mode.WALK)).isEqualTo(Route.NoWay.NOT_CONNECTED);
        assertThat(router.reach(view, ORIGIN, 8, Mode.WALK).contains(2, 0)).isTrue();
    }

    @Test
    void stayingPutCostsNothing() {
        Route.Found route = found(ocean, ORIGIN, ORIGIN, Mode.SAIL);

        assertThat(route.path().points()).containsExactly(ORIGIN);
        assertThat(route.cost()).isZero();
        assertThat(route.legs()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"100, 37", "-300, 111", "41, -290", "-2048, -130"})
    void anOpenVoyageKeepsToTheStraightLine(long x, long y) {
        Point goal = new Point(x, y);

        assertThat(found(ocean, ORIGIN, goal, Mode.SAIL).path().points())
                .allMatch(tile -> Math.abs(tile.x() * y - tile.y() * x) / ORIGIN.distanceTo(goal) < 1);
    }

    @Test
    void theEdgeOfTheWorldIsAWall() {
        Bounds world = ocean.extent();
        for (Point corner : List.of(new Point(world.minX(), world.minY()), new Point(world.maxX(), world.maxY()))) {
            Point inland = new Point(corner.x() - 200L * Long.signum(corner.x()), corner.y());

            assertThat(found(ocean, corner, inland, Mode.SAIL).cost()).isEqualTo(200);
            assertThat(router.reach(ocean, corner, 1, Mode.SAIL).area()).isEqualTo(3);
            assertThat(new Stepper(ocean, Mode.SAIL).step(corner, corner.x() < 0 ? Direction.W : Direction.E))
                    .isEmpty();
        }
    }

    @Test
    void endsTooFarApartAreRefused() {
        assertThatExceptionOfType(SearchLimitException.class)
                .isThrownBy(() -> router.route(ocean, ORIGIN, new Point(0, -Router.MAX_SPAN - 1), Mode.SAIL))
                .matches(refusal -> refusal.limit() == SearchLimitException.Limit.SPAN);
    }

    /** Each of these searches outgrows its workspace, so a turn that a refusal did not give back would hang the rest. */
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSpentBudgetIsRefusedAndLeavesTheRouterUsable() {
        TerrainView plain = new PaintedView(2048, tile -> Terrain.RIVER);
        Router thrifty = new Router((Workspace.OWN_PAGES + 1) * Node.PAGE_AREA);

        IntStream.range(0, 9)
                .parallel()
                .forEach(i -> assertThatExceptionOfType(SearchLimitException.class)
                        .isThrownBy(() -> thrifty.route(plain, ORIGIN, new Point(2047, 2047), Mode.WALK))
                        .matches(refusal -> refusal.limit() == SearchLimitException.Limit.WORK));

        assertThat(thrifty.route(plain, ORIGIN, new Point(10, 0), Mode.WALK)).isInstanceOf(Route.Found.class);
    }

    private Route.Found found(TerrainView view, Point from, Point to, Mode mode) {
        return (Route.Found) router.route(view, from, to, mode);
    }
}
