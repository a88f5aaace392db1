package dev.skerry.engine.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.GeneratedView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Routes in generated worlds, over the four small sectors that meet at the origin. */
class WorldRoutesTest {
    private static final int SIZE = 128;
    private static final Bounds AREA = Bounds.ofSize(-SIZE, -SIZE, 2 * SIZE, 2 * SIZE);
    private static final Settings CROWDED = new Settings(SIZE, 600, 0, true, 16, 1000);

    private final Router router = new Router();

    @ParameterizedTest
    @EnumSource
    void routesAndReachesAgreeWithTheTwin(Mode mode) {
        for (int seed = 0; seed < 3; seed++) {
            GeneratedView world = world(seed);
            Random random = new Random(seed);
            Point from = world.sector(SectorPos.HOME).docks().get(0).position();
            Map<Bounds, PlainDijkstra> twins = new HashMap<>();
            for (Point to : standing(world, mode, AREA, random).limit(200).toList()) {
                PlainDijkstra twin = twins.computeIfAbsent(
                        RouteChecks.windowOf(from, to, SIZE), window -> new PlainDijkstra(world, window, mode, from));
                RouteChecks.assertAgrees(router.route(world, from, to, mode), twin, from, to);
            }
            int budget = 60 + random.nextInt(40);
            Bounds area = Bounds.around(from, budget);
            RouteChecks.assertAgrees(
                    router.reach(world, from, budget, mode), new PlainDijkstra(world, area, mode, from), area, budget);
        }
    }

    @Test
    void everyTownCanBeTravelledToAndThoseOfAnIslandByRoad() {
        int voyages = 0;
        for (int seed = 0; seed < 12; seed++) {
            GeneratedView world = world(seed);
            List<Town> towns = AREA.sectors(SIZE).stream()
                    .map(world::sector)
                    .map(Sector::towns)
                    .flatMap(List::stream)
                    .toList();
            for (Town from : towns) {
                for (Town to : towns) {
                    boolean sameIsland = from.islandId().equals(to.islandId());
                    if (sameIsland || from.equals(towns.get(0))) {
                        Route route = router.route(world, from.gate(), to.gate(), sameIsland ? Mode.ROAD : Mode.TRAVEL);
                        assertThat(route).as("%s to %s", from, to).isInstanceOf(Route.Found.class);
                        voyages += sameIsland ? 0 : 1;
                    }
                }
            }
        }
        assertThat(voyages).isGreaterThan(50);
    }

    @ParameterizedTest
    @EnumSource
    void landmarksSaveWorkAndNeverChangeAWay(Mode mode) {
        GeneratedView world = world(42);
        Bounds home = SectorPos.HOME.bounds(SIZE);
        Window window = new Window(home, SIZE, pos -> new Chart(world.ground(pos), mode));
        int dock = window.node(world.sector(SectorPos.HOME).docks().get(0).position());
        List<Integer> ends = standing(world, mode, home, new Random(1))
                .map(window::node)
                .filter(node -> window.region(node) == window.region(dock))
                .limit(400)
                .toList();
        long saved = 0;
        try (Workspace workspace = new Workspaces(Router.DEFAULT_WORK_BUDGET).borrow()) {
            Landmarks landmarks = new Landmarks(window, workspace, dock);
            for (int i = 1; i < ends.size(); i++) {
                workspace.clear();
                Search unguided = new Search(window, workspace, ends.get(i - 1));
                int[] way = unguided.wayTo(ends.get(i), null);
                workspace.clear();
                Search guided = new Search(window, workspace, ends.get(i - 1));
                assertThat(guided.wayTo(ends.get(i), landmarks)).isEqualTo(way);
                saved += unguided.settledCount() - guided.settledCount();
            }
        }
        assertThat(saved).isPositive();
    }

    @Test
    void answersDoNotDependOnWhatWasAskedBeforeOrBeside() {
        GeneratedView world = world(7);
        List<Point> ends = new ArrayList<>();
        for (Bounds area : List.of(SectorPos.HOME.bounds(SIZE), AREA)) {
            standing(world, Mode.TRAVEL, area, new Random(2)).limit(150).forEach(ends::add);
        }
        Point from = world.sector(SectorPos.HOME).spawn();

        List<Route> shared = ends.parallelStream()
                .map(to -> router.route(world, from, to, Mode.TRAVEL))
                .toList();

        assertThat(ends.stream().map(to -> new Router().route(world, from, to, Mode.TRAVEL)))
                .isEqualTo(shared);
    }

    private static GeneratedView world(int seed) {
        return new GeneratedView(new WorldSpec(Integer.toString(seed), CROWDED, Generator.VERSION));
    }

    private static Stream<Point> standing(GeneratedView world, Mode mode, Bounds area, Random random) {
        return Stream.generate(() -> PaintedView.anywhere(random, area)).filter(new Stepper(world, mode)::canStand);
    }
}
