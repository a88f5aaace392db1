package dev.skerry.ops;

import static java.util.Map.entry;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The largest requests that the default limits allow, on sectors that are not yet built. */
final class HeavyCalls {

    private static final int SIDE = 2048;
    private static final int SECTORS_AWAY = 1_000_000;

    private final Api api;
    private final String largeWorld;
    private final Playthrough game;
    private final Playthrough paintedGame;
    private final String player;
    private final byte[] paint;
    private final byte[] save;

    HeavyCalls(Api api) {
        this.api = api;
        largeWorld = "/worlds/"
                + api.post("/worlds", Map.of("seed", "large", "size", SIDE))
                        .json()
                        .get("id")
                        .asString();
        game = Playthrough.of(api.post("/games", Map.of("world", "42", "sightRadius", 128)));
        player = game.addWalker(api, new Point(0, 0), SIDE);

        paintedGame = Playthrough.create(api);
        var random = new Random(1);
        var rows = Stream.generate(() -> random.ints(SIDE, 0, 10).toArray())
                .limit(SIDE)
                .toList();
        paint = JsonMapper.shared()
                .writeValueAsBytes(Map.of("x", 0, "y", 0, "width", SIDE, "height", SIDE, "rows", rows));
        api.as(paintedGame.token()).put(paintedGame.path() + "/region", paint).expect(200);
        save = paintedGame.get(api, "/save").expect(200).bytes();
    }

    Map<String, Function<Random, Reply>> byName() {
        return new TreeMap<>(Map.ofEntries(
                call("cold sector", random -> api.get("/worlds/42/sectors/" + far(random) + "/" + far(random))),
                call("cold sector, size 2048", random -> api.get(largeWorld + "/sectors/" + far(random) + "/0")),
                call("region", random -> onRect(random, "/region?layer=elevation&")),
                call("picture", random -> onRect(random, "/map.png?scale=2&")),
                call("map tile", random -> api.get(world(random) + "/map/0/" + far(random) + "/0.png")),
                call("export, Tiled", random -> onRect(random, "/export/tiled.zip?")),
                call("export, GeoJSON", random -> onRect(random, "/export/map.geojson?")),
                call("export, heightmap", random -> onRect(random, "/export/heightmap.png?")),
                call("lookup", this::lookup),
                call("route", this::route),
                call("reach", random -> api.get(world(random) + "/reach?budget=500&from=" + corner(random) + ",0")),
                call(
                        "reveal",
                        random -> api.get(
                                world(random) + "/reveal?radius=128&spaces=true&eyeHeight=63&y=0&x=" + corner(random))),
                call("seed search", random -> api.get("/seeds/search?count=200&minTowns=9999&start=" + far(random))),
                call("long move", this::longMove),
                call("paint", random -> api.as(paintedGame.token()).put(paintedGame.path() + "/region", paint)),
                call("save", random -> paintedGame.get(api, "/save")),
                call("load", random -> loadAndDelete())));
    }

    /** Off the sectors' grid, so that it touches as many as it can. */
    private Reply onRect(Random random, String call) {
        return api.get(world(random) + call + Playthrough.query(Bounds.ofSize(corner(random) + 100, 100, SIDE, SIDE)));
    }

    private Reply lookup(Random random) {
        long left = corner(random);
        var points = IntStream.range(0, 10_000)
                .mapToObj(i -> List.of(left + random.nextInt(2 * SIDE), random.nextLong(2 * SIDE)))
                .toList();
        return api.post(world(random) + "/tiles/lookup", Map.of("points", points));
    }

    /** The corners of sectors are always sea. */
    private Reply route(Random random) {
        long x = corner(random);
        return api.get(world(random) + "/route?from=%d,0&to=%d,%d".formatted(x, x + SIDE, SIDE));
    }

    private Reply longMove(Random random) {
        var steps = Collections.nCopies(1024, random.nextBoolean() ? "e" : "w");
        return game.post(api, player + "/moves", Map.of("steps", steps));
    }

    private Reply loadAndDelete() {
        Reply loaded = api.post("/games/load", save);
        if (loaded.status() != 201) {
            return loaded;
        }
        var copy = Playthrough.of(loaded);
        return api.as(copy.token()).delete(copy.path());
    }

    private String world(Random random) {
        return random.nextBoolean() ? largeWorld : "/worlds/42";
    }

    private static long corner(Random random) {
        return far(random) * SIDE;
    }

    private static long far(Random random) {
        return random.nextInt(SECTORS_AWAY);
    }

    private static Map.Entry<String, Function<Random, Reply>> call(String name, Function<Random, Reply> call) {
        return entry(name, call);
    }
}
