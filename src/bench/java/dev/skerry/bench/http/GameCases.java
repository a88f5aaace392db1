package dev.skerry.bench.http;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Route;
import dev.skerry.engine.sight.Gaze;
import dev.skerry.game.TestGame;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls that only games have. Each write is on disk before its reply. */
final class GameCases {
    private static final Call GAMES = Call.get("/games");

    /** Edits start here, east of home, so that no player is in their way. */
    private static final int EDITS_X = 512;

    private GameCases() {}

    static Stream<Case> all() {
        return Stream.of(games(), edits(16, 1), edits(2048, 256), players()).flatMap(cases -> cases);
    }

    private static Stream<Case> games() {
        return Stream.of(
                new Case("createGame", "", scene -> GAMES.with("POST", Map.of("world", scene.seed))),
                new Case("getGame", "", Scene::onGame),
                new Case("deleteGame", "", scene -> {
                    TestGame game = TestGame.create(scene.api, Map.of("world", scene.seed));
                    return Call.get(game.path()).as(game.token()).with("DELETE", null);
                }));
    }

    private static Stream<Case> edits(int side, int boxCount) {
        String tiles = side + " x " + side;
        String boxes = boxCount + " boxes";
        var rows = Collections.nCopies(side, List.of((int) Terrain.LAND.code(), side));
        var paint = Map.of("x", EDITS_X, "y", 0, "width", side, "height", side, "encoding", "rle", "rows", rows);
        var walls = IntStream.range(0, boxCount)
                .mapToObj(i -> TestGame.box(EDITS_X, i, 0, EDITS_X + 15, i, 4))
                .toList();
        Function<Scene, Scene> painted = scene -> {
            scene.game().paint(EDITS_X, 0, side, side, Terrain.LAND).ok();
            return scene;
        };
        Function<Scene, Call> structure = scene -> scene.onGame()
                .at("/structures/"
                        + scene.game().build(walls).expect(201).json().get("id").asString());
        return Stream.of(
                new Case(
                        "paintRegion",
                        tiles,
                        scene -> scene.onGame().at("/region").with("PUT", paint)),
                new Case(
                        "eraseRegion",
                        tiles,
                        painted.andThen(scene -> scene.onGame()
                                .at("/region" + TestGame.rect(EDITS_X, 0, side, side))
                                .with("DELETE", null))),
                new Case(
                        "saveGame",
                        tiles,
                        painted.andThen(scene -> scene.onGame().at("/save"))),
                new Case(
                        "loadGame",
                        tiles,
                        painted.andThen(scene -> GAMES.at("/load")
                                .with("POST", scene.game().save().getBytes(StandardCharsets.UTF_8)))),
                new Case(
                        "buildStructure",
                        boxes,
                        scene -> scene.onGame().at("/structures").with("POST", Map.of("boxes", walls))),
                new Case("getStructure", boxes, structure),
                new Case("listStructures", boxes + " each", scene -> {
                    scene.game().build(walls).expect(201);
                    return scene.onGame().at("/structures");
                }),
                new Case("deleteStructure", boxes, structure.andThen(call -> call.with("DELETE", null))));
    }

    private static Stream<Case> players() {
        return Stream.of(
                new Case(
                        "addPlayer",
                        "",
                        scene -> scene.onGame().at("/players").with("POST", Map.of("name", "Guest")),
                        scene -> revealAlong(scene, List.of(scene.spawn()))),
                new Case("getPlayer", "", Scene::onPlayer),
                new Case("changePlayer", "", scene -> guest(scene).with("PATCH", Map.of("position", List.of(0, 0)))),
                new Case(
                        "replacePlayerToken",
                        "",
                        scene -> guest(scene).at("/token").with("POST", null)),
                new Case("removePlayer", "", scene -> guest(scene).with("DELETE", null)),
                new Case("getDiscoveries", "", scene -> scene.onPlayer().at("/discoveries")),
                new Case("getExplored", "", scene -> scene.onPlayer().at("/explored")),
                steps(1),
                steps(500),
                new Case(
                        "movePlayer",
                        "to an island",
                        scene -> guest(scene)
                                .at("/moves")
                                .with(
                                        "POST",
                                        Map.of(
                                                "to",
                                                List.of(
                                                        scene.overseas().x(),
                                                        scene.overseas().y()))),
                        scene -> revealAlong(
                                scene,
                                ((Route.Found) TerrainCases.ROUTER.route(
                                                scene.engine, scene.spawn(), scene.overseas(), Mode.TRAVEL))
                                        .path()
                                        .points())));
    }

    /** East along home's northern border, which is always sea. */
    private static Case steps(int count) {
        List<Point> path =
                IntStream.rangeClosed(1, count).mapToObj(x -> new Point(x, 0)).toList();
        return new Case(
                "movePlayer",
                count + " steps",
                scene -> {
                    TestGame.TestPlayer sailor = scene.game().join("Sailor", 0, 0);
                    return Call.get(sailor.path() + "/moves")
                            .as(sailor.token())
                            .with("POST", Map.of("steps", Collections.nCopies(count, "e")));
                },
                scene -> revealAlong(scene, path));
    }

    /** A new player at the spawn, as the owner calls it. */
    private static Call guest(Scene scene) {
        return scene.onGame().at("/players/" + scene.game().join("Guest").id());
    }

    private static int revealAlong(Scene scene, List<Point> path) {
        return path.stream()
                .map(tile -> Gaze.standing(scene.engine, tile, Gaze.DEFAULT_EYE_HEIGHT, Gaze.DEFAULT_RADIUS))
                .mapToInt(gaze -> TerrainCases.SIGHT.reveal(scene.engine, gaze).cellCount())
                .sum();
    }
}
