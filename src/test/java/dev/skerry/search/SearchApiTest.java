package dev.skerry.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class SearchApiTest {
    private static final String SEARCH = "/seeds/search?";
    private static final int FIRST = -40;
    private static final int COUNT = 120;
    private static final String SMALL = "size=128&minIslandSize=16&start=" + FIRST + "&count=" + COUNT;

    /** What each condition means, said again for the plain twin. */
    private static final Map<String, Predicate<Sector>> MEANINGS = Map.of(
            "minIslands=3", home -> home.islands().size() >= 3,
            "maxLandArea=4500", home -> home.landArea() <= 4500,
            "maxLakes=1", home -> home.lakeCount() <= 1,
            "maxTowns=4", home -> home.towns().size() <= 4,
            "minRivers=1", home -> !home.rivers().isEmpty(),
            "minForestShare=0.005", home -> share(home, Terrain.FOREST) >= 0.005);

    private final TestServer server = TestServer.shared();
    private final Api api = server.api();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minIslands=3&maxLandArea=4500&maxLakes=1",
                "minIslands=3&minRivers=1",
                "maxTowns=4&minForestShare=0.005"
            })
    void matchesAndCountsAreThoseOfAPlainLoop(String conditions) {
        Settings settings = new Settings(128, 600, 0, true, 16, 10_000);
        List<String> expected = new ArrayList<>();
        Map<String, Integer> passed = new LinkedHashMap<>();
        for (int seed = FIRST; seed < FIRST + COUNT; seed++) {
            Sector home = new Generator(new WorldSpec("" + seed, settings, Generator.VERSION)).build(SectorPos.HOME);
            boolean all = true;
            for (String condition : conditions.split("&", -1)) {
                boolean passes = MEANINGS.get(condition).test(home);
                passed.merge(condition.substring(0, condition.indexOf('=')), passes ? 1 : 0, Integer::sum);
                all &= passes;
            }
            if (all) {
                expected.add("" + seed);
            }
        }

        List<JsonNode> lines = search(SMALL + "&limit=1000&" + conditions);

        assertThat(expected).hasSizeBetween(1, COUNT - 1);
        assertThat(seeds(lines)).isEqualTo(expected);
        assertThat(lines.get(lines.size() - 2).at("/progress/passed"))
                .isEqualTo(JsonMapper.shared().valueToTree(passed));
        assertThat(lines.get(lines.size() - 1).toString()).isEqualTo("{\"done\":{\"tried\":120,\"next\":\"80\"}}");
    }

    @Test
    void aSearchCarriesOnFromNextAndMissesNothing() {
        List<String> whole = seeds(search("size=128&minIslands=2&limit=6"));

        List<JsonNode> first = search("size=128&minIslands=2&limit=2");
        String next = first.get(first.size() - 1).at("/done/next").asString();

        assertThat(seeds(first)).isEqualTo(whole.subList(0, 2));
        assertThat(seeds(search("size=128&minIslands=2&limit=4&start=" + next))).isEqualTo(whole.subList(2, 6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&size=256&moisture=100", "&start=9000000000000000001"})
    void everyMatchFetchedAsAWorldHasItsFigures(String more) {
        List<JsonNode> matches = matches(search("minIslands=4&minForestShare=0.01&limit=3" + more));

        assertThat(matches).hasSize(3).allSatisfy(match -> {
            String world = "/worlds/" + open(match);
            JsonNode home = api.get(world + "/sectors/0/0").ok();
            assertThat(home.get("islandCount").asInt())
                    .isEqualTo(match.get("islands").asInt())
                    .isGreaterThan(3);
            assertThat(home.get("townCount")).isEqualTo(match.get("towns"));
            assertThat(home.get("landArea")).isEqualTo(match.get("landArea"));
            int size = match.at("/settings/size").asInt();
            double forest = api.get(world + "/region?x=0&y=0&width=" + size + "&height=" + size)
                    .ok()
                    .get("rows")
                    .valueStream()
                    .flatMap(JsonNode::valueStream)
                    .filter(code -> code.asInt() == Terrain.FOREST.code())
                    .count();
            assertThat(match.at("/shares/forest").asDouble())
                    .isEqualTo(forest / size / size)
                    .isGreaterThanOrEqualTo(0.01);
        });
    }

    @Test
    @Timeout(30)
    void otherWorkGoesOnBesideASearchWhichStopsWhenItsClientLeaves() throws IOException, InterruptedException {
        MeterRegistry metrics = server.bean(MeterRegistry.class);
        URI endless = URI.create(server.url() + "/api/v1" + SEARCH + "count=100000&minTowns=1000");
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        try (InputStream stream = client.send(HttpRequest.newBuilder(endless).build(), BodyHandlers.ofInputStream())
                .body()) {
            assertThat(stream.read()).isEqualTo('{');
            api.get("/worlds/beside-a-search").ok();
            assertThat(metrics.get("skerry.search.running").gauge().value()).isOne();
        }
        while (metrics.get("skerry.search.running").gauge().value() > 0) {
            Thread.sleep(20);
        }
        assertThat(metrics.get("skerry.search.seeds").counter().count()).isLessThan(100_000);
    }

    @ParameterizedTest
    @CsvSource({
        "count=100001, limit_exceeded, count",
        "count=0, invalid_input, count",
        "limit=1001, limit_exceeded, limit",
        "start=9223372036854775800, limit_exceeded, start",
        "start=one, invalid_input, start",
        "minIsland=3, unknown_parameter, minIsland",
        "minIslands=2.5, invalid_input, minIslands",
        "maxLakes=-1, invalid_input, maxLakes",
        "minForestShare=25, invalid_input, minForestShare",
        "minTowns=5&maxTowns=4, invalid_input, minTowns",
        "size=100, invalid_input, size"
    })
    void badInputIsRefusedBeforeTheStream(String query, String code, String field) {
        api.get(SEARCH + query).expectProblem(400, code, field);
    }

    private List<JsonNode> search(String query) {
        Reply reply = api.get(SEARCH + query).expect(200);
        assertThat(reply.header("Content-Type")).isEqualTo("application/x-ndjson");
        return reply.text().lines().map(JsonMapper.shared()::readTree).toList();
    }

    private String open(JsonNode match) {
        if (!match.get("world").isNull()) {
            return match.get("world").asString();
        }
        ObjectNode body = match.get("settings").deepCopy().asObject();
        return api.post("/worlds", body.set("seed", match.get("seed")))
                .ok()
                .get("id")
                .asString();
    }

    private static List<JsonNode> matches(List<JsonNode> lines) {
        return lines.stream()
                .filter(line -> line.has("match"))
                .map(line -> line.get("match"))
                .toList();
    }

    private static List<String> seeds(List<JsonNode> lines) {
        return matches(lines).stream()
                .map(match -> match.get("seed").stringValue())
                .toList();
    }

    private static double share(Sector home, Terrain terrain) {
        byte[] tiles = home.ground().terrain();
        return IntStream.range(0, tiles.length)
                        .filter(i -> tiles[i] == terrain.code())
                        .count()
                / (double) tiles.length;
    }
}
