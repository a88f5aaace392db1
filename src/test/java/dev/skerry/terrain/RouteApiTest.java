package dev.skerry.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.route.Router;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RouteApiTest {
    private static final String WORLD = "/worlds/42";

    private final Api api = TestServer.shared().api();

    @Test
    void aTownByIdOrByTileMeansItsGate() {
        JsonNode from = api.get(WORLD + "/towns/town_0_0_0").ok();
        JsonNode to = api.get(WORLD + "/towns/town_0_0_1").ok();

        JsonNode route = api.get(WORLD + "/route?from=town_0_0_0&to=TOWN_0_0_1&mode=Road")
                .ok();

        List<Point> path = points(route.get("path"));
        assertThat(path).startsWith(Reply.point(from.get("gate"))).endsWith(Reply.point(to.get("gate")));
        String byTile = "/route?mode=road&from=" + pair(from.get("position")) + "&to=" + pair(to.get("position"));
        assertThat(api.get(WORLD + byTile).ok()).isEqualTo(route);
    }

    @Test
    void legsShowWhereTheBoatIsBoarded() {
        JsonNode docks = api.get(WORLD + "/docks").ok().get("items");
        JsonNode islet = docks.get(docks.size() - 1);

        JsonNode route = api.get(
                        WORLD + "/route?from=town_0_0_0&to=" + islet.get("id").asString())
                .ok();

        List<Point> joined = new ArrayList<>(List.of(Reply.point(route.at("/path/0"))));
        for (JsonNode leg : route.get("legs")) {
            List<Point> path = points(leg.get("path"));
            assertThat(path.get(0)).isEqualTo(joined.get(joined.size() - 1));
            joined.addAll(path.subList(1, path.size()));
        }
        assertThat(joined).isEqualTo(points(route.get("path"))).endsWith(Reply.point(islet.get("position")));
        assertThat(route.at("/legs/0/mode").asString()).isEqualTo("walk");
        assertThat(route.at("/legs/1/mode").asString()).isEqualTo("sail");
        assertThat(docks.findValues("position")).contains(route.at("/legs/1/path/0"));
        assertThat(route.get("legs")
                        .valueStream()
                        .mapToDouble(leg -> leg.get("cost").asDouble())
                        .sum())
                .isCloseTo(route.get("cost").asDouble(), within(1e-9));
    }

    @Test
    void aVoyageCrossesSectors() {
        JsonNode route =
                api.get(WORLD + "/route?from=-1024,-1&to=1024,-1&mode=sail").ok();

        assertThat(route.get("cost").asDouble()).isEqualTo(2048);
        assertThat(route.get("path")).hasSize(2049);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from=0,0&to=town_0_0_0&mode=walk | blocked_start
            from=town_0_0_0&to=0,0&mode=road | blocked_goal
            """)
    void noWayThereIsAnAnswer(String query, String reason) {
        JsonNode route = api.get(WORLD + "/route?" + query).ok();

        assertThat(route.propertyNames()).containsExactly("reachable", "reason", "detail");
        assertThat(route.get("reachable").asBoolean()).isFalse();
        assertThat(route.get("reason").asString()).isEqualTo(reason);
    }

    @Test
    void reachIsAShapeAcrossSectorsAndEmptyFromABlockedTile() {
        assertThat(api.get(WORLD + "/reach?from=0,0&budget=1").ok().get("shape").toString())
                .isEqualTo("[{\"y\":-1,\"runs\":[[0,0]]},{\"y\":0,\"runs\":[[-1,1]]},{\"y\":1,\"runs\":[[0,0]]}]");
        assertThat(api.get(WORLD + "/reach?from=0,0&budget=9&mode=walk").ok().get("shape"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            route?from=0,0&to=2049,0                  | 400 | limit_exceeded | to
            route?from=0,0                            | 400 | missing_input  | to
            route?from=here&to=0,0                    | 400 | invalid_input  | from
            route?from=island_0_0_0&to=0,0            | 400 | invalid_input  | from
            route?from=0,0&to=1,1&mode=fly            | 400 | invalid_input  | mode
            route?from=0,0&to=9223372036854775807,0   | 400 | outside_world  | to
            route?from=town_0_0_9999&to=0,0           | 404 | town_not_found | from
            route?from=0,0&to=dock_0_0_9999           | 404 | dock_not_found | to
            reach?from=0,0&budget=500.5               | 400 | limit_exceeded | budget
            reach?from=0,0&budget=-1                  | 400 | invalid_input  | budget
            reach?from=0,0&budget=NaN                 | 400 | invalid_input  | budget
            """)
    void badInputIsRefusedByName(String call, int status, String code, String field) {
        api.get(WORLD + "/" + call).expectProblem(status, code, field);
    }

    @Test
    void aSpentWorkBudgetIsRefused() {
        try (TestServer thrifty = TestServer.start("skerry.route-work-budget=" + Router.MIN_WORK_BUDGET)) {
            thrifty.api().get(WORLD + "/reach?from=0,0&budget=500").expectProblem(422, "work_budget_spent");
        }
    }

    private static List<Point> points(JsonNode path) {
        return path.valueStream().map(Reply::point).toList();
    }

    private static String pair(JsonNode point) {
        return point.get(0) + "," + point.get(1);
    }
}
