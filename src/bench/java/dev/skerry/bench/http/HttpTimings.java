package dev.skerry.bench.http;

import dev.skerry.testing.Api;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times every operation over HTTP beside the engine alone and a stock Spring Boot application. The arguments, both
 * optional, are a pattern that picks cases by name, and the seconds to spend on each.
 */
public final class HttpTimings {
    private static final int WARM_UP_CALLS = 50_000;

    private HttpTimings() {}

    public static void main(String[] args) throws IOException {
        List<Case> all = Stream.of(WorldCases.all(), TerrainCases.all(), GameCases.all())
                .flatMap(cases -> cases)
                .toList();
        var picked = Pattern.compile(args.length > 0 ? args[0] : "").asPredicate();
        Duration each = Duration.ofSeconds(args.length > 1 ? Long.parseLong(args[1]) : 1);
        List<Case> cases =
                all.stream().filter(timed -> picked.test(timed.name())).toList();

        try (Server stock = Server.stock();
                Server skerry = Server.skerry()) {
            reportStart(skerry, stock);
            requireAllOperations(all, skerry);
            for (int i = 0; i < WARM_UP_CALLS; i++) {
                skerry.send(Call.get("/worlds/42/tiles/0/" + i % 512));
                stock.send(Timing.EMPTY);
            }
            cases.forEach(timed -> new Timing(timed, skerry, stock, each));
            System.out.println(Timing.HEADING);
            cases.forEach(timed -> System.out.println(new Timing(timed, skerry, stock, each)));
        }
    }

    /** The stock application is called first, which also loads the client's classes. */
    private static void reportStart(Server skerry, Server stock) {
        stock.send(Timing.EMPTY);
        long first = skerry.send(Call.get("/worlds/42/tiles/256/256")).nanos();
        System.out.printf(
                "Start-up: %.1f s, and the stock application %.1f s. The first request, for a tile: %.0f ms.%n",
                skerry.startSeconds(), stock.startSeconds(), first / 1e6);
    }

    private static void requireAllOperations(List<Case> cases, Server skerry) {
        Set<String> missing = new TreeSet<>(new Api(skerry.url())
                .send("GET", "/v3/api-docs", null)
                .ok()
                .get("paths")
                .findValuesAsString("operationId"));
        cases.forEach(timed -> missing.remove(timed.operation()));
        if (!missing.isEmpty()) {
            throw new IllegalStateException("No case times " + missing);
        }
    }
}
