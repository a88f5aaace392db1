package dev.skerry.bench.http;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.route.Mode;
import dev.skerry.engine.route.Router;
import dev.skerry.engine.sight.Gaze;
import dev.skerry.engine.sight.Sight;
import dev.skerry.export.Exports;
import dev.skerry.game.TestGame;
import dev.skerry.picture.Pictures;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The terrain calls of worlds, games or players.
 *
 * @param infix what the operation ids have after their verb
 */
record TerrainCases(String infix, Function<Scene, Call> root) {
    static final Sight SIGHT = new Sight(8 << 20);
    static final Router ROUTER = new Router();

    private static final Point CENTRE = new Point(256, 256);

    static Stream<Case> all() {
        TerrainCases world = new TerrainCases("", Scene::onWorld);
        TerrainCases game = new TerrainCases("Game", Scene::onGame);
        TerrainCases player = new TerrainCases("Player", Scene::onPlayer);
        return Stream.of(
                        world.queries(),
                        world.views(),
                        Stream.of(world.warmRegion()),
                        Exports.FILES.stream().flatMap(world::exports),
                        game.queries(),
                        game.views(),
                        game.exports("map.tmj"),
                        player.views().map(fogged -> new Case(fogged.operation(), fogged.input(), fogged.call())))
                .flatMap(cases -> cases);
    }

    /** The same random tiles of the home sector on every call. */
    static List<Point> points(int count) {
        Random random = new Random(1);
        return Stream.generate(() -> new Point(random.nextInt(512), random.nextInt(512)))
                .limit(count)
                .toList();
    }

    static List<List<Long>> asJson(List<Point> points) {
        return points.stream().map(point -> List.of(point.x(), point.y())).toList();
    }

    private Stream<Case> queries() {
        return Stream.of(
                get("Tile", "", scene -> "/tiles/256/256", scene -> lookUp(scene, List.of(CENTRE))),
                lookup(10),
                lookup(10_000),
                route("dock", Scene::spawn, scene -> scene.home.docks().get(0).position()),
                route("island", Scene::spawn, Scene::overseas),
                route("2,000 tiles", scene -> new Point(0, 0), scene -> new Point(2000, 511)),
                reach(20),
                reach(500),
                reveal(24),
                reveal(128));
    }

    private Stream<Case> views() {
        return Stream.of(
                region(32, "plain"),
                region(512, "rle"),
                region(2048, "plain"),
                map(64),
                map(512),
                map(2048),
                mapTile(0),
                mapTile(3),
                mapTile(7));
    }

    private Case lookup(int count) {
        List<Point> points = points(count);
        var body = Map.of("points", asJson(points));
        return new Case(
                "lookup" + infix + "Tiles",
                count + " points",
                scene -> root.apply(scene).at("/tiles/lookup").with("POST", body),
                scene -> lookUp(scene, points));
    }

    private static int lookUp(Scene scene, List<Point> points) {
        Sector home = scene.engine.sector(SectorPos.HOME);
        int sum = 0;
        for (Point point : points) {
            sum += home.ground().value(Layer.TERRAIN, point) + (home.islandAt(point) == null ? 0 : 1);
        }
        return sum;
    }

    private Case route(String input, Function<Scene, Point> from, Function<Scene, Point> to) {
        return get(
                "Route",
                input,
                scene -> "/route?from=" + text(from.apply(scene)) + "&to=" + text(to.apply(scene)),
                scene -> ROUTER.route(scene.engine, from.apply(scene), to.apply(scene), Mode.TRAVEL));
    }

    private Case reach(int budget) {
        return get(
                "Reach",
                "budget " + budget,
                scene -> "/reach?from=" + text(scene.spawn()) + "&budget=" + budget,
                scene -> ROUTER.reach(scene.engine, scene.spawn(), budget, Mode.TRAVEL));
    }

    private Case reveal(int radius) {
        return get(
                "Reveal",
                "radius " + radius,
                scene ->
                        "/reveal?x=" + scene.spawn().x() + "&y=" + scene.spawn().y() + "&radius=" + radius,
                scene -> SIGHT.reveal(
                                scene.engine,
                                Gaze.standing(scene.engine, scene.spawn(), Gaze.DEFAULT_EYE_HEIGHT, radius))
                        .shape());
    }

    private Case region(int side, String encoding) {
        return get(
                "Region",
                side + " " + encoding,
                scene -> "/region" + rect(side) + "&encoding=" + encoding,
                scene -> scene.engine.read(Layer.TERRAIN, square(side)));
    }

    /** Its first call finds the sector in memory, but no reply to repeat. */
    private Case warmRegion() {
        Case cold = region(512, "rle");
        return new Case(
                cold.operation(),
                cold.input() + ", sector built",
                scene -> cold.call().apply(scene.warm()),
                cold.engine());
    }

    private Case map(int side) {
        return get(
                "Map",
                Integer.toString(side),
                scene -> "/map.png" + rect(side) + "&labels=false",
                scene -> Pictures.draw(scene.engine, square(side), 3));
    }

    private Case mapTile(int zoom) {
        int side = 2048 >> zoom;
        long index = CENTRE.x() / side;
        return get(
                "MapTile",
                "zoom " + zoom,
                scene -> "/map/" + zoom + "/" + index + "/" + index + ".png",
                scene -> Pictures.draw(scene.engine, Bounds.ofSize(index * side, index * side, side, side), zoom));
    }

    private Stream<Case> exports(String file) {
        return Stream.of(64, 2048)
                .map(side -> get(
                        "Export",
                        file + " " + side,
                        scene -> "/export/" + file + rect(side),
                        scene -> Exports.write(file, scene.engine, square(side))));
    }

    private Case get(String noun, String input, Function<Scene, String> path, Function<Scene, ?> engine) {
        return new Case("get" + infix + noun, input, scene -> root.apply(scene).at(path.apply(scene)), engine);
    }

    /** In the middle of home if it fits there, else from home's corner. */
    private static Bounds square(int side) {
        long start = Math.max(0, CENTRE.x() - side / 2);
        return Bounds.ofSize(start, start, side, side);
    }

    private static String rect(int side) {
        return TestGame.rect(square(side).minX(), square(side).minY(), side, side);
    }

    private static String text(Point point) {
        return point.x() + "," + point.y();
    }
}
