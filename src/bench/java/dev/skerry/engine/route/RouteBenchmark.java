package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.route.Journeys.Batch;
import dev.skerry.engine.route.Journeys.Pair;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times one pass over a set of {@link Journeys}: 72 routes, or 24 in the maze and 6 on the voyage. Warming
 * up gives the router its landmarks wherever a busy sector would have them. */
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 700, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx3g")
@State(Scope.Benchmark)
public class RouteBenchmark {
    @Param
    public Journeys journeys;

    private final Router warm = new Router();
    private List<Batch> batches;

    /** The peer's graphs, one for each batch. Setting up fails unless it finds the same costs as the router. */
    @State(Scope.Benchmark)
    public static class Peer {
        List<GdxRouter> routers;

        @Setup
        public void build(RouteBenchmark bench) {
            routers = bench.batches.stream()
                    .map(batch -> {
                        Pair pair = batch.pairs().get(0);
                        Bounds area = RouteChecks.windowOf(
                                pair.from(), pair.to(), batch.view().sectorSize());
                        return new GdxRouter(batch.view(), area, bench.journeys.mode);
                    })
                    .toList();
            double ratio = bench.gdxAi(this) / bench.skerry();
            if (Math.abs(ratio - 1) > RouteChecks.TOLERANCE) {
                throw new IllegalStateException("The peer's costs are " + ratio + " times the router's");
            }
        }
    }

    @Setup
    public void choosePairs() {
        batches = journeys.batches();
    }

    @Benchmark
    public double skerry() {
        return routeAll(warm);
    }

    /** A new router for each pass, so that its charts and any surveys are timed too, as the peer's graph is not. */
    @Benchmark
    public double skerryFromCold() {
        return routeAll(new Router());
    }

    private double routeAll(Router router) {
        double total = 0;
        for (Batch batch : batches) {
            for (Pair pair : batch.pairs()) {
                Route route = router.route(batch.view(), pair.from(), pair.to(), journeys.mode);
                total += route instanceof Route.Found found ? found.cost() : 0;
            }
        }
        return total;
    }

    @Benchmark
    public double gdxAi(Peer peer) {
        double total = 0;
        for (int i = 0; i < batches.size(); i++) {
            for (Pair pair : batches.get(i).pairs()) {
                total += peer.routers.get(i).cost(pair.from(), pair.to());
            }
        }
        return total;
    }
}
