package dev.skerry.game.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.Games;
import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class EditApiTest {

    private static final Api API = TestServer.shared().api();

    private final TestGame game = TestGame.create(API, Map.of("world", "42"));
    private final String region = game.path() + "/region";

    @ParameterizedTest
    @ValueSource(strings = {"plain", "rle"})
    void aRegionReplyCanBeSentBackAnywhereAndTakenOffAgain(String encoding) {
        String acrossSectors = TestGame.rect(-70, -70, 150, 130) + "&encoding=" + encoding;
        ObjectNode inland =
                (ObjectNode) API.get("/worlds/42/region" + TestGame.rect(180, 180, 150, 130) + "&encoding=" + encoding)
                        .ok();
        JsonNode bare = game.get("/region" + acrossSectors);

        game.owner().put(region, inland.put("x", -70).put("y", -70)).ok();

        assertThat(game.get("/region" + acrossSectors)).isEqualTo(inland).isNotEqualTo(bare);
        assertThat(API.get("/worlds/42/region" + acrossSectors).ok()).isEqualTo(bare);

        game.owner().delete(region + TestGame.rect(-70, -70, 150, 130)).ok();

        assertThat(game.get("/region" + acrossSectors)).isEqualTo(bare);
        assertThat(game.save()).contains("\"paint\":[]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/tiles/4/4",
                "/region?x=0&y=0&width=9&height=9",
                "/route?from=0,4&to=8,4",
                "/reach?from=3,4&budget=3",
                "/reveal?x=3&y=4&radius=4",
                "/map.png?x=0&y=0&width=9&height=9",
                "/map/3/0/0.png",
                "/export/map.tmj?x=0&y=0&width=9&height=9"
            })
    void everyTerrainCallShowsEditsAtOnce(String call) {
        game.paint(0, 0, 9, 9, Terrain.SEA).ok();
        byte[] before = game.owner().get(game.path() + call).expect(200).bytes();

        game.paint(4, 0, 1, 8, Terrain.MOUNTAINS).ok();
        assertThat(game.owner().get(game.path() + call).expect(200).bytes()).isNotEqualTo(before);

        game.paint(4, 0, 1, 8, Terrain.SEA).ok();
        assertThat(game.owner().get(game.path() + call).expect(200).bytes()).isEqualTo(before);
    }

    @Test
    void aStructureBlocksOnlyAtAWalkersHeight() {
        game.paint(-8, -8, 16, 16, Terrain.SEA).ok();
        String route = "/route?from=-2,0&to=2,0";
        game.build(List.of(TestGame.box(0, -1, 2, 0, 1, 3))).expect(201);
        assertThat(game.get(route).get("cost").asDouble()).isEqualTo(4);

        Map<String, Object> low = TestGame.box(-1, 0, 1, 0, 0, 1);
        String wall = "/structures/"
                + game.build(List.of(low)).expect(201).json().get("id").asString();
        assertThat(game.get(route).get("cost").asDouble()).isGreaterThan(4);
        assertThat(game.get(wall).get("boxes")).hasToString("[{\"min\":[-1,0,1],\"max\":[0,0,1]}]");

        game.owner().delete(game.path() + wall).expect(204);
        assertThat(game.get(route).get("cost").asDouble()).isEqualTo(4);
        game.owner().delete(game.path() + wall).expectProblem(404, "structure_not_found");
    }

    @Test
    void anEditThatWouldBlockAPlayerChangesNothing() {
        Point town = Reply.point(API.get("/worlds/42/towns").ok().at("/items/0/position"));
        game.paint(town.x(), town.y(), 1, 1, Terrain.ROAD).ok();
        TestPlayer player = game.join("Scout", town.x(), town.y());
        String before = game.save();

        game.paint(town.x() - 1, town.y(), 2, 1, Terrain.FOREST).expectProblem(409, "player_blocked");
        game.wall(town.x(), town.y(), town.x(), town.y()).expectProblem(409, "player_blocked");
        game.owner().delete(region).expectProblem(409, "player_blocked");

        assertThat(game.save()).isEqualTo(before);
        assertThat(game.terrainAt(town.x(), town.y())).isEqualTo("road");
        assertThat(player.get("/discoveries").get("towns").toString()).doesNotContain("town_0_0_0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "rows":[[4,4]]                                | rows
            "rows":[[4,4],[4]]                            | rows[1]
            "rows":[[4,4],[4,14]]                         | rows[1]
            "rows":[[4,4],[-1,4]]                         | rows[1]
            "rows":[[4,4],[4,65540]]                      | rows[1][1]
            "rows":[[4,4],[4,4.5]]                        | rows[1][1]
            "rows":[[4,4],[4,null]]                       | rows[1][1]
            "rows":[[4,4],null]                           | rows[1]
            "rows":[[4,2],[4,2,4]],"encoding":"rle"       | rows[1]
            "rows":[[4,2],[4,3,4,-1]],"encoding":"rle"    | rows[1]
            "rows":[[4,4],[4,4]],"layer":"height"         | layer
            "rows":[[4,4],[4,4]],"colour":1               | colour
            """)
    void badPaintIsRefusedByName(String fields, String culprit) {
        Reply reply = game.owner().put(region, "{\"x\":0,\"y\":0,\"width\":2,\"height\":2," + fields + "}");

        assertThat(reply.expect(400).json().path("field").asString())
                .as(reply::toString)
                .isEqualTo(culprit);
        assertThat(game.revision()).isZero();
    }

    @Test
    void aBadRowAndABadCodeAreToldApart() {
        String paint = "{\"x\":0,\"y\":0,\"width\":1,\"height\":1,\"rows\":%s}";

        assertThat(game.owner()
                        .put(game.path() + "/region", paint.formatted("[4]"))
                        .text())
                .contains("rows[0] must be an array");
        assertThat(game.owner()
                        .put(game.path() + "/region", paint.formatted("[[4.5]]"))
                        .text())
                .contains("rows[0][0] must be a whole number");
    }

    @Test
    void badBoxesAreRefusedByName() {
        game.build(List.of()).expectProblem(400, "invalid_input", "boxes");
        game.build(Collections.nCopies(257, TestGame.box(0, 0, 0, 0, 0, 0)))
                .expectProblem(400, "limit_exceeded", "boxes");
        game.wall(0, 0, 256, 0).expectProblem(400, "limit_exceeded", "boxes");
        game.wall(1, 0, 0, 0).expectProblem(400, "invalid_input", "boxes[0]");
        game.wall(0, 0, Long.MAX_VALUE, 0).expectProblem(400, "outside_world", "boxes[0].max");
        game.build(List.of(TestGame.box(0, 0, 0, 0, 0, 64))).expectProblem(400, "limit_exceeded", "boxes[0].max[2]");
        game.wall(0, 0, 255, 255).expect(201);
    }

    @Test
    void aGroundIsKeptUntilAnEditTouchesItsSectorAndThenKeepsItsOtherZones() {
        EditedWorlds worlds = TestServer.shared().bean(EditedWorlds.class);
        SectorPos east = new SectorPos(1, 0);
        game.paint(0, 0, 1, 1, Terrain.SNOW).ok();
        Ground painted = worlds.get(game.id()).ground(SectorPos.HOME);
        assertThat(worlds.get(game.id()).ground(east))
                .isSameAs(worlds.get(game.id()).sector(east).ground());

        game.wall(600, 0, 600, 0).expect(201);
        assertThat(worlds.get(game.id()).ground(SectorPos.HOME)).isSameAs(painted);

        game.wall(64, 0, 64, 0).expect(201);
        Ground built = worlds.get(game.id()).ground(SectorPos.HOME);
        assertThat(built.zoneStamp(0, 0)).isSameAs(painted.zoneStamp(0, 0));
        assertThat(built.zoneStamp(64, 0)).isNotSameAs(painted.zoneStamp(64, 0));
    }

    @Test
    void aRolledBackEditLeavesNoTraceInTheCaches() {
        EditedWorlds worlds = TestServer.shared().bean(EditedWorlds.class);
        game.paint(0, 0, 1, 1, Terrain.SNOW).ok();
        Patch forest = new Patch(Bounds.ofSize(0, 0, 1, 1), new byte[][] {{Terrain.FOREST.code()}});
        var edit = TestServer.shared().bean(Editor.class).paint(worlds.get(game.id()), forest);

        assertThatThrownBy(() -> TestServer.shared().bean(Games.class).write(game.id(), edit.andThen(done -> {
                    worlds.get(game.id()).ground(SectorPos.HOME);
                    throw new IllegalStateException("The disk is full");
                })))
                .hasMessage("The disk is full");

        assertThat(game.terrainAt(0, 0)).isEqualTo("snow");
    }
}
