package dev.skerry.bench.http;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.GeneratedView;
import dev.skerry.world.Seeds;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A random world that neither the server nor the engine has seen, and a game on it that is made when first used. */
final class Scene {
    final Api api;
    final String seed;

    /** For choosing what to ask. */
    final Sector home;

    /** For timing the engine. It starts with no sector built. */
    final WorldView engine;

    private @Nullable TestGame game;
    private @Nullable TestPlayer player;

    private Scene(Api api) {
        this.api = api;
        seed = Seeds.random();
        home = new Generator(WorldSpec.ofSeed(seed)).build(SectorPos.HOME);
        engine = new GeneratedView(WorldSpec.ofSeed(seed));
    }

    /** One whose home has a river and a second island to ask about. */
    static Scene fresh(Api api) {
        return Stream.generate(() -> new Scene(api))
                .filter(scene ->
                        !scene.home.rivers().isEmpty() && scene.home.islands().size() > 1)
                .findFirst()
                .orElseThrow();
    }

    Point spawn() {
        return home.spawn();
    }

    /** The gate of a town on the smallest island. */
    Point overseas() {
        return home.towns().get(home.towns().size() - 1).gate();
    }

    Call onWorld() {
        return Call.get("/worlds/" + seed);
    }

    Call onGame() {
        return Call.get(game().path()).as(game().token());
    }

    Call onPlayer() {
        return Call.get(player().path()).as(player().token());
    }

    /** A game starts with its home sector built, so the engine is given the same. */
    TestGame game() {
        if (game == null) {
            game = TestGame.create(api, Map.of("world", seed));
            warm();
        }
        return game;
    }

    TestPlayer player() {
        if (player == null) {
            player = game().join("Scout");
        }
        return player;
    }

    /** Has the server and the engine build the home sector. */
    Scene warm() {
        api.get("/worlds/" + seed).ok();
        engine.sector(SectorPos.HOME);
        return this;
    }
}
