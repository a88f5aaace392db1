package dev.skerry.bench.http;

import dev.skerry.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** Requests a second under {@code wrk -t1 -c32}, which must be installed. The loads take turns, in several rounds. */
public final class HttpRates {
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 15;
    private static final int POINTS = 10_000;
    private static final Pattern RATE = Pattern.compile("Requests/sec:\\s*(\\S+)");
    private static final Call WORLD = Call.get("/worlds/42");
    private static final Call REGION = WORLD.at("/region?x=0&y=0&width=512&height=512&encoding=rle");

    private HttpRates() {}

    private record Load(String url, List<Object> options, List<Double> rates) {

        Load(Server server, Call call, Object... options) {
            this(server.url() + call.path(), List.of(options), new ArrayList<>());
        }

        void run() {
            String output =
                    Command.of("wrk", "-t1", "-c32", "-d2s", options, url).output();
            Matcher rate = RATE.matcher(output);
            if (!rate.find() || output.contains("Non-2xx")) {
                throw new IllegalStateException(output);
            }
            rates.add(Double.parseDouble(rate.group(1)));
        }

        double median() {
            return rates.stream().skip(WARM_UP_ROUNDS).sorted().toList().get(ROUNDS / 2);
        }
    }

    public static void main(String[] args) throws IOException {
        Path script = lookupScript();
        try (Server stock = Server.stock();
                Server skerry = Server.skerry()) {
            stock.send(Timing.READY_MADE.with("PUT", skerry.send(REGION).body()));
            Load empty = new Load(stock, Timing.EMPTY);
            Load tile = new Load(skerry, WORLD.at("/tiles/256/256"));
            Load island = new Load(skerry, WORLD.at("/islands/at?x=256&y=256"));
            Load readyMade = new Load(stock, Timing.READY_MADE);
            Load region = new Load(skerry, REGION);
            Load lookup = new Load(skerry, WORLD.at("/tiles/lookup"), "-s", script);
            for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
                List.of(empty, tile, island, readyMade, region, lookup).forEach(Load::run);
            }
            report("tile", tile, "an empty controller", empty);
            report("islands/at", island, "an empty controller", empty);
            report("512 x 512 rle region", region, "the same bytes ready-made", readyMade);
            System.out.printf("tiles/lookup: %,.0f points/s%n", lookup.median() * POINTS);
        } finally {
            Files.delete(script);
        }
    }

    private static Path lookupScript() throws IOException {
        String body = JsonMapper.shared()
                .writeValueAsString(Map.of("points", TerrainCases.asJson(TerrainCases.points(POINTS))));
        return Files.writeString(Files.createTempFile("lookup", ".lua"), """
                wrk.method = "POST"
                wrk.headers["Content-Type"] = "application/json"
                wrk.body = '%s'
                """.formatted(body));
    }

    private static void report(String name, Load load, String peerName, Load peer) {
        System.out.printf(
                "%s: %,.0f/s, %.2fx the %,.0f/s of %s%n",
                name, load.median(), load.median() / peer.median(), peer.median(), peerName);
    }
}
