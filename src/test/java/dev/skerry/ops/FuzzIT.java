package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.ApiCall;
import dev.skerry.testing.Draft;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Sends {@code -Drequests} malformed and boundary requests, drawn from {@code -Dseed}, over every operation. */
class FuzzIT {

    private static final int REQUESTS = Integer.getInteger("requests", 2000);
    private static final Duration HANG = Duration.ofSeconds(30);

    private static final int LONGEST_HEAD = 8192;
    private static final int OVERLONG_TRIES = 5;

    /** A body has far more places to damage than a URL has. */
    private static final int TURNS_WITH_BODY = 4;

    private final TestServer server = TestServer.start();
    private final FuzzFixture fixture = new FuzzFixture(server);
    private final Map<Integer, Integer> statuses = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();
    private Map<String, List<String>> state = fixture.storedState();
    private Duration slowest = Duration.ZERO;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void everyRefusalIsAProblemThatChangesNothing() {
        List<ApiCall> turns = new ArrayList<>();
        for (ApiCall call : fixture.calls()) {
            Draft intact = fixture.draft(call);
            Reply reply = attempt(intact);
            if (reply != null && reply.status() >= 300) {
                faults.add("fails even undamaged: " + intact + " -> " + Draft.shorten(reply.text()));
            }
            for (int turn = 0; turn < (intact.body == null ? 1 : TURNS_WITH_BODY); turn++) {
                turns.add(call);
            }
        }

        statuses.clear();
        var mutator = new Mutator(Long.getLong("seed", 1));
        for (int i = 0; i < REQUESTS; i++) {
            Draft draft = fixture.draft(turns.get(i % turns.size()));
            mutator.damage(draft);
            attempt(draft);
        }
        System.out.printf(
                "%,d requests over %d operations: %s; the slowest took %,d ms%n",
                REQUESTS, fixture.calls().size(), statuses, slowest.toMillis());
        faults.forEach(System.out::println);
        assertThat(faults.size()).as("the faults listed above").isZero();
    }

    /** Returns null if no reply came. */
    private Reply attempt(Draft draft) {
        long start = System.nanoTime();
        Reply reply;
        try {
            reply = CompletableFuture.supplyAsync(() -> send(draft))
                    .orTimeout(HANG.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException failure) {
            faults.add("no reply: " + draft + " -> " + failure.getCause());
            return null;
        }
        Duration took = Waiting.since(start);
        slowest = took.compareTo(slowest) > 0 ? took : slowest;
        statuses.merge(reply.status(), 1, Integer::sum);

        boolean refused = reply.status() >= 400;
        if (reply.status() >= 500 || (refused && !isProblem(reply))) {
            faults.add(reply.status() + ": " + draft + " -> " + Draft.shorten(reply.text()));
        }
        if (!fixture.storedState().equals(state)) {
            if (refused || draft.call.method().equals("GET")) {
                faults.add("changed what is stored: " + draft + " -> " + reply.status());
            }
            fixture.reset();
            state = fixture.storedState();
        }
        return reply;
    }

    /**
     * The server refuses an overlong head and hangs up without reading the body. Java's client drops that reply if it
     * is still writing the body, so such a request is sent until the reply is seen.
     */
    private Reply send(Draft draft) {
        for (int tries = 1; ; tries++) {
            try {
                return draft.send(server.api());
            } catch (UncheckedIOException hungUp) {
                if (draft.headLength() < LONGEST_HEAD || tries == OVERLONG_TRIES) {
                    throw hungUp;
                }
            }
        }
    }

    private static boolean isProblem(Reply reply) {
        return "application/problem+json".equals(reply.header("Content-Type"))
                && !reply.json().path("code").asString().isBlank();
    }
}
