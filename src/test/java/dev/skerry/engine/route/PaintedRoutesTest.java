package dev.skerry.engine.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random painted terrain round the corner where four sectors meet, against the plain twin. */
class PaintedRoutesTest {
    private static final Bounds AREA = new Bounds(-64, -40, 40, 63);
    private static final int SCENES = 12;

    private final Router router = new Router();

    @ParameterizedTest
    @EnumSource
    void routesAreLegalAndCheapest(Mode mode) {
        int found = 0;
        for (int scene = 0; scene < SCENES; scene++) {
            Random random = new Random(31L * scene + mode.name().hashCode());
            PaintedView view = PaintedView.scribbled(random, AREA);
            Point from = standing(random, view, mode);
            Map<Bounds, PlainDijkstra> twins = new HashMap<>();
            for (int pair = 0; pair < 200; pair++) {
                Point to = pair % 10 == 0 ? PaintedView.anywhere(random, AREA) : standing(random, view, mode);
                PlainDijkstra twin = twins.computeIfAbsent(
                        RouteChecks.windowOf(from, to, view.sectorSize()),
                        window -> new PlainDijkstra(view, window, mode, from));
                Route route = router.route(view, from, to, mode);
                RouteChecks.assertAgrees(route, twin, from, to);
                found += route instanceof Route.Found ? 1 : 0;
            }
        }
        assertThat(found).isGreaterThan(500);
    }

    @ParameterizedTest
    @EnumSource
    void reachHoldsWhatIsWithinBudget(Mode mode) {
        for (int scene = 0; scene < SCENES; scene++) {
            Random random = new Random(scene);
            PaintedView view = PaintedView.scribbled(random, AREA);
            Point from = standing(random, view, mode);
            PlainDijkstra twin = new PlainDijkstra(view, AREA, mode, from);
            for (double budget : new double[] {0, 1, 2.5, random.nextInt(40), 150 * random.nextDouble(), 500}) {
                RouteChecks.assertAgrees(router.reach(view, from, budget, mode), twin, AREA, budget);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void singleStepsFollowTheRules(Mode mode) {
        Random random = new Random(5);
        PaintedView view = PaintedView.scribbled(random, AREA);
        PlainDijkstra twin = new PlainDijkstra(view, AREA, mode, new Point(0, 0));
        Stepper stepper = new Stepper(view, mode);
        for (int i = 0; i < 2000; i++) {
            Point from = PaintedView.anywhere(random, AREA);
            assertThat(stepper.canStand(from)).isEqualTo(twin.canStand(from));
            for (Direction direction : Direction.ALL) {
                assertThat(stepper.step(from, direction).map(Step::cost).orElse(PlainDijkstra.NO_WAY))
                        .isCloseTo(twin.stepCost(from, from.step(direction)), within(1e-9));
            }
        }
    }

    private static Point standing(Random random, PaintedView view, Mode mode) {
        Stepper stepper = new Stepper(view, mode);
        Point tile = PaintedView.anywhere(random, AREA);
        while (!stepper.canStand(tile)) {
            tile = PaintedView.anywhere(random, AREA);
        }
        return tile;
    }
}
