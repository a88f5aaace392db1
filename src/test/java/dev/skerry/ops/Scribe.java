package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A client whose writes are numbered from 1, and that can tell from a server's state how many of them it holds. */
abstract class Scribe {

    private final AtomicInteger acknowledged = new AtomicInteger();

    abstract Reply send(Api api, int number);

    /** How many writes the server holds. Fails if it holds part of one. */
    abstract int held(Api api);

    /** Whether the next write may be sent again without acting twice. */
    boolean hasKeys() {
        return false;
    }

    final int acknowledged() {
        return acknowledged.get();
    }

    final Reply writeNext(Api api) {
        Reply reply = send(api, acknowledged() + 1);
        if (reply.status() != 503) {
            assertThat(reply.status()).as(reply::toString).isBetween(200, 201);
            acknowledged.incrementAndGet();
        }
        return reply;
    }

    /** Every acknowledged write must be there. The one after it may be, since its reply may have been lost. */
    final void check(Api api) {
        String kind = getClass().getSimpleName();
        int held = held(api);
        assertThat(held).as("the writes of a %s", kind).isBetween(acknowledged(), acknowledged() + 1);
        if (hasKeys()) {
            writeNext(api);
            assertThat(held(api)).as("the writes of a %s after a retry", kind).isEqualTo(acknowledged());
        } else {
            acknowledged.set(held);
        }
    }

    /** Paints its write's number in binary, over and over, across sixteen chunks of four sectors. */
    static final class Painter extends Scribe {
        private static final Bounds AREA = Bounds.ofSize(-80, -80, 160, 160);
        private static final int DIGITS = 20;
        private static final int ONE = Terrain.DESERT.code();
        private static final int ZERO = Terrain.SNOW.code();

        private final Playthrough game;

        Painter(Api api) {
            game = Playthrough.create(api);
            send(api, 0).expect(200);
        }

        @Override
        Reply send(Api api, int number) {
            return game.paint(api, AREA, row(number));
        }

        @Override
        int held(Api api) {
            JsonNode rows = game.rows(api, AREA);
            int number = IntStream.range(0, DIGITS)
                    .map(x -> rows.get(0).get(x).asInt() == ONE ? 1 << x : 0)
                    .sum();
            assertThat(rows.valueStream()
                            .map(row -> row.valueStream().map(JsonNode::asInt).toList()))
                    .containsOnly(row(number));
            return number;
        }

        private static List<Integer> row(int number) {
            return IntStream.range(0, (int) AREA.width())
                    .mapToObj(x -> ((number >> (x % DIGITS)) & 1) == 1 ? ONE : ZERO)
                    .toList();
        }
    }

    /** Adds a structure with each write. */
    static final class Builder extends Scribe {
        private static final int ROW = 400;

        private final Playthrough game;
        private final long firstRevision;

        Builder(Api api) {
            game = Playthrough.create(api);
            firstRevision = game.revision(api);
        }

        @Override
        boolean hasKeys() {
            return true;
        }

        @Override
        Reply send(Api api, int number) {
            var cell = List.of(number % ROW, number / ROW, 0);
            return game.post(
                    api.with("Idempotency-Key", "structure-" + number),
                    "/structures",
                    Map.of("boxes", List.of(Map.of("min", cell, "max", cell))));
        }

        @Override
        int held(Api api) {
            int count = game.get(api, "/structures").ok().get("items").size();
            assertThat(game.revision(api)).as("the revision").isEqualTo(firstRevision + count);
            return count;
        }
    }

    /** Walks a player to and fro along a road, one step a write. */
    static final class Walker extends Scribe {
        private static final Point START = new Point(-1000, 0);
        private static final int STEPS = 2000;

        private final Playthrough game;
        private final String player;
        private final long firstRevision;

        Walker(Api api) {
            game = Playthrough.create(api);
            player = game.addWalker(api, START, STEPS + 1);
            firstRevision = game.revision(api);
        }

        @Override
        boolean hasKeys() {
            return true;
        }

        @Override
        Reply send(Api api, int number) {
            return game.step(api, player, (number - 1) / STEPS % 2 == 0 ? "e" : "w", "step-" + number);
        }

        @Override
        int held(Api api) {
            int steps = (int) (game.revision(api) - firstRevision);
            long x = START.x() + STEPS - Math.abs(STEPS - steps % (2 * STEPS));
            assertThat(Reply.point(game.get(api, player).ok().get("position"))).isEqualTo(new Point(x, START.y()));

            var road = Bounds.ofSize(START.x(), START.y(), STEPS + 2 * Playthrough.SIGHT_RADIUS, 1);
            JsonNode explored = game.get(api, player + "/explored?" + Playthrough.query(road))
                    .ok();
            assertThat(explored.at("/shape/0/runs/0/1").asLong())
                    .as("how far the fog is lifted")
                    .isEqualTo(START.x() + Math.min(steps, STEPS) + Playthrough.SIGHT_RADIUS);
            return steps;
        }
    }

    /** Starts a game with each write. One whose reply was lost has no known token, and is not counted. */
    static final class Founder extends Scribe {
        private final List<Playthrough> games = new ArrayList<>();
        private int checked;

        @Override
        Reply send(Api api, int number) {
            Reply reply = Playthrough.request(api, "42");
            if (reply.status() == 201) {
                games.add(Playthrough.of(reply));
            }
            return reply;
        }

        /** Looks up the games that are new since the last call, and a sample of the others. */
        @Override
        int held(Api api) {
            int stride = 1 + checked / 20;
            for (int i = 0; i < games.size(); i += i < checked - stride ? stride : 1) {
                games.get(i).get(api, "").expect(200);
            }
            checked = games.size();
            return checked;
        }
    }
}
