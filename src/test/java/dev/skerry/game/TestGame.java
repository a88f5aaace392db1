package dev.skerry.game;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A game on a test server, as its owner calls it. */
public record TestGame(Api server, String id, String token) {

    /** The side of the field that {@link #onField} paints. */
    public static final int FIELD = 96;

    /** A player, as they call the game themselves. */
    public record TestPlayer(Api api, String id, String token, String path) {

        public JsonNode get(String call) {
            return api.get(path + call).ok();
        }

        public Reply order(Object body) {
            return api.post(path + "/moves", body);
        }

        public JsonNode step(String... steps) {
            return order(Map.of("steps", List.of(steps))).ok();
        }

        public JsonNode headFor(long x, long y) {
            return order(Map.of("to", List.of(x, y))).ok();
        }

        public Point position() {
            return Reply.point(get("").get("position"));
        }

        public TestPlayer withKey(String key) {
            return new TestPlayer(api.with("Idempotency-Key", key), id, token, path);
        }

        /** The terrain code that the player sees at a tile. */
        public int sees(long x, long y) {
            return get("/region" + rect(x, y, 1, 1)).at("/rows/0/0").asInt();
        }
    }

    public static TestGame create(Api server, Map<String, ?> body) {
        return of(server, server.post("/games", body));
    }

    public static TestGame load(Api server, Object save) {
        return of(server, server.post("/games/load", save));
    }

    /** A game in which tiles (0, 0) to (95, 95) are open land, seen over whatever the world's hills are. */
    public static TestGame onField() {
        return onField(Map.of());
    }

    public static TestGame onField(Map<String, ?> rules) {
        Map<String, Object> body = new HashMap<>(Map.of("world", "42", "sightRadius", 8, "eyeHeight", 63));
        body.putAll(rules);
        TestGame game = create(TestServer.shared().api(), body);
        game.paint(0, 0, FIELD, FIELD, Terrain.LAND).ok();
        return game;
    }

    public static String rect(long x, long y, int width, int height) {
        return "?x=" + x + "&y=" + y + "&width=" + width + "&height=" + height;
    }

    public static Map<String, Object> box(long minX, long minY, int minZ, long maxX, long maxY, int maxZ) {
        return Map.of("min", List.of(minX, minY, minZ), "max", List.of(maxX, maxY, maxZ));
    }

    public Api owner() {
        return server.as(token);
    }

    public String path() {
        return "/games/" + id;
    }

    public JsonNode get(String call) {
        return owner().get(path() + call).ok();
    }

    public long revision() {
        return get("").get("revision").asLong();
    }

    public String save() {
        return owner().get(path() + "/save").expect(200).text();
    }

    public String terrainAt(long x, long y) {
        return get("/tiles/" + x + "/" + y).get("terrain").asString();
    }

    public Reply paint(long x, long y, int width, int height, Terrain terrain) {
        var rows = Collections.nCopies(height, List.of((int) terrain.code(), width));
        return owner().put(
                        path() + "/region",
                        Map.of("x", x, "y", y, "width", width, "height", height, "encoding", "rle", "rows", rows));
    }

    /** Builds a box of full height. */
    public Reply wall(long minX, long minY, long maxX, long maxY) {
        return build(List.of(box(minX, minY, 0, maxX, maxY, 63)));
    }

    public Reply build(List<Map<String, Object>> boxes) {
        return owner().post(path() + "/structures", Map.of("boxes", boxes));
    }

    public TestPlayer join(String name) {
        return join(Map.of("name", name));
    }

    public TestPlayer join(String name, long x, long y) {
        return join(Map.of("name", name, "position", List.of(x, y)));
    }

    /** The player with a newly issued token. */
    public TestPlayer rejoin(String playerId) {
        Reply issued = owner().call("POST", path() + "/players/" + playerId + "/token", null);
        return player(playerId, issued.ok().get("token").asString());
    }

    public TestPlayer player(String playerId, String playerToken) {
        return new TestPlayer(server.as(playerToken), playerId, playerToken, path() + "/players/" + playerId);
    }

    private TestPlayer join(Map<String, ?> body) {
        JsonNode joined = owner().post(path() + "/players", body).expect(201).json();
        return player(joined.get("id").asString(), joined.get("token").asString());
    }

    private static TestGame of(Api server, Reply created) {
        JsonNode game = created.expect(201).json();
        return new TestGame(
                server, game.get("id").asString(), game.get("ownerToken").asString());
    }
}
