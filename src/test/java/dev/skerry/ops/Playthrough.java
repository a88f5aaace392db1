package dev.skerry.ops;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A game and its owner's token, which work on any node that has the game. */
record Playthrough(String path, String token) {

    static final int SIGHT_RADIUS = 8;

    static Reply request(Api api, String world) {
        return api.post("/games", Map.of("world", world, "sightRadius", SIGHT_RADIUS));
    }

    static Playthrough create(Api api) {
        return of(request(api, "42"));
    }

    static Playthrough of(Reply created) {
        JsonNode game = created.expect(201).json();
        return new Playthrough(
                "/games/" + game.get("id").asString(), game.get("ownerToken").asString());
    }

    Reply get(Api api, String subpath) {
        return api.as(token).get(path + subpath);
    }

    Reply post(Api api, String subpath, Object body) {
        return api.as(token).post(path + subpath, body);
    }

    long revision(Api api) {
        return get(api, "").ok().get("revision").asLong();
    }

    /** Paints every row of the area with the same terrain codes. */
    Reply paint(Api api, Bounds area, List<Integer> row) {
        var body = Map.of(
                "x", area.minX(),
                "y", area.minY(),
                "width", area.width(),
                "height", area.height(),
                "rows", Collections.nCopies((int) area.height(), row));
        return api.as(token).put(path + "/region", body);
    }

    JsonNode rows(Api api, Bounds area) {
        return get(api, "/region?" + query(area)).ok().get("rows");
    }

    /** Lays a road that runs east from the start, and returns the subpath of a new player who stands on it. */
    String addWalker(Api api, Point start, int length) {
        paint(api, Bounds.ofSize(start.x(), start.y(), length, 1), Collections.nCopies(length, (int)
                        Terrain.ROAD.code()))
                .expect(200);
        Reply player = post(api, "/players", Map.of("name", "Walker", "position", List.of(start.x(), start.y())));
        return "/players/" + player.expect(201).json().get("id").asString();
    }

    Reply step(Api api, String player, String direction, String key) {
        return post(api.with("Idempotency-Key", key), player + "/moves", Map.of("steps", List.of(direction)));
    }

    static String query(Bounds area) {
        return "x=%d&y=%d&width=%d&height=%d".formatted(area.minX(), area.minY(), area.width(), area.height());
    }
}
