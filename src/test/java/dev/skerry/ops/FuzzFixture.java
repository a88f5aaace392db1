package dev.skerry.ops;

import dev.skerry.engine.grid.Point;
import dev.skerry.platform.database.Transactions;
import dev.skerry.testing.Api;
import dev.skerry.testing.ApiCall;
import dev.skerry.testing.Draft;
import dev.skerry.testing.TestServer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** A server that holds one played game and one created world, and makes valid requests for them. */
final class FuzzFixture {

    /** Filled behind any request, a refused one too, with what can always be rebuilt. */
    private static final List<String> CACHE_TABLES =
            List.of("sector", "island", "sector_usage", "flyway_schema_history");

    private static final String STRUCTURE = "{\"boxes\":[{\"min\":[20,20,0],\"max\":[22,22,5]}]}";

    private final TestServer server;
    private final Api api;
    private final JdbcTemplate jdbc;
    private final List<String> tables;
    private final String player;
    private final String structure;
    private final String save;
    private Playthrough game;
    private String unusedWorld;

    FuzzFixture(TestServer server) {
        this.server = server;
        api = server.api();
        jdbc = server.bean(JdbcTemplate.class);
        tables = jdbc
                .queryForList(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA",
                        String.class)
                .stream()
                .filter(table -> !CACHE_TABLES.contains(table))
                .toList();

        game = Playthrough.create(api);
        JsonNode gate = api.get("/worlds/42/towns").ok().at("/items/0/gate");
        game.post(api, "/players", Map.of("name", "Townie", "position", gate)).expect(201);
        player = game.addWalker(api, new Point(0, 0), 10).replace("/players/", "");
        structure = game.post(api, "/structures", STRUCTURE)
                .expect(201)
                .json()
                .get("id")
                .asString();
        save = game.get(api, "/save").expect(200).text();
        reset();
    }

    List<ApiCall> calls() {
        return ApiCall.allIn(ApiCall.documentOf(api));
    }

    void reset() {
        server.bean(Transactions.class).run(() -> jdbc.batchUpdate("DELETE FROM game", "DELETE FROM world"));
        game = Playthrough.of(api.post("/games/load", save));
        game.step(api, "/players/" + player, "e", "used").expect(200);
        unusedWorld = api.post("/worlds", Map.of("seed", "unused", "size", 128))
                .json()
                .get("id")
                .asString();
    }

    /** Every row that must never change without an acknowledged write. */
    Map<String, List<String>> storedState() {
        Map<String, List<String>> state = new TreeMap<>();
        for (String table : tables) {
            state.put(
                    table,
                    jdbc.queryForList("SELECT * FROM " + table).stream()
                            .map(row -> Arrays.deepToString(row.values().toArray()))
                            .sorted()
                            .toList());
        }
        return state;
    }

    Draft draft(ApiCall call) {
        var draft = new Draft(call);
        boolean inGame = draft.variables.containsKey("game");
        draft.variables.replace("game", game.path().replace("/games/", ""));
        draft.variables.replace("player", player);
        if (call.path().contains("/structures/")) {
            draft.variables.replaceAll((name, value) -> name.equals("game") ? value : structure);
        }
        if (call.method().equals("DELETE")) {
            draft.variables.replace("world", unusedWorld);
        }
        if (call.operation().has("security")) {
            draft.headers.put("Authorization", "Bearer " + (inGame ? game.token() : TestServer.OPERATOR_KEY));
        }
        if (call.path().endsWith("/load")) {
            draft.body = save;
        }
        return draft;
    }
}
