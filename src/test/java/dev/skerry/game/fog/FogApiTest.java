package dev.skerry.game.fog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.Games;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import dev.skerry.world.Sectors;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FogApiTest {

    private static final Api API = TestServer.shared().api();
    private static final String FIELD = TestGame.rect(0, 0, TestGame.FIELD, TestGame.FIELD);

    @Test
    void nothingThatAPlayerIsToldDependsOnWhatLiesInTheFog() {
        TestGame open = TestGame.onField();
        TestGame closed = TestGame.onField();
        open.paint(40, 0, 50, 90, Terrain.ROAD).ok();
        open.wall(25, 24, 35, 24).expect(201);
        open.wall(90, 90, 90, 90).expect(201);
        closed.paint(40, 0, 50, 90, Terrain.LAKE).ok();
        closed.wall(25, 24, 39, 24).expect(201);
        closed.wall(32, 0, 32, 90).expect(201);

        assertThat(allThatIsTold(open.join("Scout", 20, 20))).isEqualTo(allThatIsTold(closed.join("Scout", 20, 20)));
    }

    @Test
    void aSectorOfWhichNothingIsExploredIsNotBuilt() {
        TestPlayer player = TestGame.onField().join("Scout", 20, 20);
        SectorPos far = new SectorPos(7_001, 7_001);
        Bounds bounds = far.bounds(512);

        assertThat(player.sees(bounds.minX(), bounds.minY())).isEqualTo(-1);
        player.api()
                .get(player.path() + "/map.png" + TestGame.rect(bounds.minX() + 99, bounds.minY() + 99, 9, 9))
                .expect(200);

        assertThat(TestServer.shared().bean(Sectors.class).peek(WorldSpec.ofSeed("42"), far))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"terrain", "elevation", "moisture", "height"})
    void everyLayerShowsExactlyTheExploredTiles(String layer) {
        TestGame game = TestGame.onField();
        TestPlayer player = game.join("Scout", 60, 60);
        player.step("se", "se", "se");
        Set<Point> explored = tiles(player.get("/explored").get("shape"));
        JsonNode real = game.get("/region" + FIELD + "&layer=" + layer).get("rows");

        JsonNode seen = player.get("/region" + FIELD + "&layer=" + layer).get("rows");

        for (int y = 0; y < TestGame.FIELD; y++) {
            for (int x = 0; x < TestGame.FIELD; x++) {
                int expected =
                        explored.contains(new Point(x, y)) ? real.get(y).get(x).asInt() : -1;
                assertThat(seen.get(y).get(x).asInt()).isEqualTo(expected);
            }
        }
    }

    @Test
    void aPlayerIsNeverToldTheWorldOrTheUnexploredPartOfAnIsland() {
        TestGame game = TestGame.create(API, Map.of("world", "secretseed"));
        TestPlayer player = game.join("Scout");
        List<Reply> replies = new ArrayList<>();
        for (String call : List.of(
                "", "/discoveries", "/explored", "/region", "/map.png", "/map/3/0/0.png", "/region?x=1", "/x")) {
            replies.add(player.api().get(player.path() + call));
        }
        replies.add(player.order(Map.of("steps", List.of("n"))));
        replies.add(player.order(Map.of("to", "town_0_0_999")));

        assertThat(replies).noneMatch(reply -> (reply.response().headers() + reply.text()).contains("secretseed"));
        Set<Point> island = tiles(player.get("/discoveries").at("/islands/0/shape"));
        assertThat(island).contains(player.position());
        assertThat(tiles(player.get("/explored").get("shape")).containsAll(island))
                .isTrue();
    }

    @Test
    void anUndiscoveredIdIsRefusedAlikeWhetherOrNotItExists() {
        TestPlayer player = TestGame.onField().join("Scout", 20, 20);

        player.order(Map.of("to", "town_0_0_0")).expectProblem(404, "not_discovered", "to");
        player.order(Map.of("to", "town_0_0_999")).expectProblem(404, "not_discovered", "to");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fogAndDiscoveriesAreSharedOnlyIfTheGameSaysSo(boolean shared) {
        TestGame game = TestGame.onField(Map.of("sharedFog", shared));
        TestPlayer stayer = game.join("Stayer", 20, 20);
        TestPlayer scout = game.join("Scout");
        Point spawn = scout.position();
        game.owner().delete(scout.path()).expect(204);

        assertThat(stayer.sees(spawn.x(), spawn.y()) >= 0).isEqualTo(shared);
        assertThat(stayer.get("/discoveries").get("towns").toString().contains("town_0_0_0"))
                .isEqualTo(shared);
    }

    @Test
    void aCachedFogThatTheDatabaseLostIsNotBelieved() {
        TestGame game = TestGame.onField();
        TestPlayer player = game.join("Scout", 20, 20);
        Charts charts = TestServer.shared().bean(Charts.class);
        long chart = TestServer.shared()
                .bean(PlayerTable.class)
                .get(game.id(), player.id())
                .chartId();
        Shape.Builder asManyAsOneStepShows = new Shape.Builder();
        asManyAsOneStepShows.add(50, 1, 17);
        var lost = new Charts.Findings(Explored.of(asManyAsOneStepShows.build()), List.of());
        assertThatThrownBy(() -> TestServer.shared().bean(Games.class).write(game.id(), locked -> {
                    charts.add(locked, chart, lost);
                    charts.explored(chart);
                    throw new IllegalStateException("The disk is full");
                }))
                .hasMessage("The disk is full");

        player.step("e");

        assertThat(player.sees(1, 50)).isEqualTo(-1);
        assertThat(player.sees(29, 20)).isEqualTo(Terrain.LAND.code());
    }

    /** Replies to reads, and to moves that probe the fog without going far enough to see into it. */
    private static List<String> allThatIsTold(TestPlayer player) {
        List<String> told = new ArrayList<>();
        for (String mode : List.of("road", "walk", "sail", "travel")) {
            for (List<Integer> goal : List.of(List.of(50, 20), List.of(37, 24), List.of(32, 40), List.of(256, 256))) {
                told.add(player.order(Map.of("to", goal, "mode", mode, "maxCost", 0))
                        .text());
            }
        }
        told.add(player.order(Map.of("to", List.of(60, 20), "maxCost", 4))
                .expect(200)
                .text());
        told.add(player.get("/discoveries").findValues("boxes").toString());
        for (String call : List.of("/explored", "/region" + FIELD, "/map.png" + FIELD + "&scale=4", "/map/5/0/0.png")) {
            told.add(Base64.getEncoder()
                    .encodeToString(
                            player.api().get(player.path() + call).expect(200).bytes()));
        }
        return told;
    }

    private static Set<Point> tiles(JsonNode shape) {
        Set<Point> tiles = new HashSet<>();
        for (JsonNode row : shape) {
            for (JsonNode run : row.get("runs")) {
                for (long x = run.get(0).asLong(); x <= run.get(1).asLong(); x++) {
                    tiles.add(new Point(x, row.get("y").asLong()));
                }
            }
        }
        return tiles;
    }
}
