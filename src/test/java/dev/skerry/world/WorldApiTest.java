package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Creating, naming, listing and caching worlds. */
class WorldApiTest {
    private final Api api = TestServer.shared().api();
    private final Api operator = api.as(TestServer.OPERATOR_KEY);

    @Test
    void aSeedIsTheIdOfItsDefaultWorld() {
        JsonNode world = api.get("/worlds/42").ok();

        assertThat(world.get("seed").stringValue()).isEqualTo("42");
        assertThat(world.at("/settings/seaLevel").asInt()).isEqualTo(600);
        assertThat(api.post("/worlds", "{\"seed\": 42, \"size\": 512}").ok()).isEqualTo(world);
        assertThat(api.post("/worlds", Map.of("seed", " 42\r\n")).ok()).isEqualTo(world);
    }

    @Test
    void everySeedComesBackWholeAndHasAWorldOfItsOwn() {
        Random random = new Random(3);
        List<String> seeds = new ArrayList<>(
                List.of("Skerry", "skerry", "null", "0", "-0", "007", "<b>&'\"", "島", "جزيرة", "🌊".repeat(200)));
        for (int i = 0; i < 4; i++) {
            seeds.add(random.ints('!', 0x1FFFF)
                    .filter(c -> Character.isLetterOrDigit(c)
                            && Normalizer.isNormalized(Character.toString(c), Normalizer.Form.NFD))
                    .limit(Seeds.MAX_LENGTH)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining()));
        }
        Set<String> fingerprints = new HashSet<>();
        for (String seed : seeds) {
            assertThat(fingerprints.add(createAndFingerprint(seed, seed)))
                    .as(seed)
                    .isTrue();
        }
        for (String number : List.of(
                "9007199254740992123", "9007199254740992124", "-9007199254740992123", "-1", "1", "9".repeat(200))) {
            assertThat(fingerprints.add(createAndFingerprint(new BigInteger(number), number)))
                    .as(number)
                    .isTrue();
        }
    }

    private String createAndFingerprint(Object seed, String expected) {
        JsonNode world = api.post("/worlds", Map.of("seed", seed, "size", 128)).ok();
        String id = world.get("id").stringValue();

        assertThat(id).matches("[\\w-]+~[0-9a-f]{32}");
        assertThat(world.get("seed").stringValue()).isEqualTo(expected);
        assertThat(api.get("/worlds/" + id).ok()).isEqualTo(world);
        return api.get("/worlds/" + id + "/sectors/0/0").ok().get("fingerprint").stringValue();
    }

    @Test
    void idsFollowFromTheSeedInNormalFormAndNeverChange() {
        String composed =
                api.post("/worlds", Map.of("seed", "Sk\u00e4r")).ok().get("id").stringValue();

        assertThat(composed).isEqualTo("Skar~b1df29a4538e6018085e89038feb8cf5");
        assertThat(api.post("/worlds", Map.of("seed", "Ska\u0308r"))
                        .ok()
                        .get("id")
                        .stringValue())
                .isEqualTo(composed);
    }

    @Test
    void aWorldWithNoSeedIsNewEachTime() {
        assertThat(api.post("/worlds", null).ok().get("id"))
                .isNotEqualTo(api.post("/worlds", "{}").ok().get("id"));
    }

    @Test
    void refusesWhatCannotBeAWorld() {
        for (String id : List.of("null", "undefined", "two%20words", "x".repeat(65))) {
            api.get("/worlds/" + id).expectProblem(400, "invalid_input", "world");
        }
        api.get("/worlds/never~made").expectProblem(404, "world_not_found");
        api.post("/worlds", Map.of("seed", "x".repeat(201))).expectProblem(400, "invalid_input", "seed");
        api.post("/worlds", Map.of("seaLevel", 751)).expectProblem(400, "invalid_input", "seaLevel");
    }

    @Test
    void theOperatorPagesThroughWorldsAndDeletesThem() {
        List<String> made = Stream.of("pageda", "pagedb", "pagedc")
                .map(seed -> api.post("/worlds", Map.of("seed", seed, "size", 128))
                        .ok()
                        .get("id")
                        .stringValue())
                .toList();
        JsonNode page = operator.get("/worlds?after=paged&limit=2").ok();
        String tag = api.get("/worlds/" + made.get(0)).header("ETag");

        assertThat(page.get("items").findValuesAsString("id")).isEqualTo(made.subList(0, 2));
        assertThat(operator.get("/worlds?after=" + page.get("next").stringValue())
                        .ok()
                        .at("/items/0/id")
                        .stringValue())
                .isEqualTo(made.get(2));

        operator.delete("/worlds/" + made.get(0)).expect(204);
        api.with("If-None-Match", tag).get("/worlds/" + made.get(0)).expectProblem(404, "world_not_found");
        operator.delete("/worlds/" + made.get(0)).expectProblem(404, "world_not_found");
    }

    @Test
    void aWorldStaysWhileItHasAGameAndAfterOnlyIfItWasCreated() {
        api.post("/worlds", Map.of("seed", "pinned")).ok();
        for (String world : List.of("pinned", "unpinned")) {
            for (JsonNode game : List.of(gameOn(world), gameOn(world))) {
                operator.delete("/worlds/" + world).expectProblem(409, "world_in_use");
                api.as(game.get("ownerToken").stringValue())
                        .delete("/games/" + game.get("id").stringValue())
                        .expect(204);
            }
        }

        operator.delete("/worlds/pinned").expect(204);
        operator.delete("/worlds/unpinned").expectProblem(404, "world_not_found");
    }

    private JsonNode gameOn(String world) {
        return api.post("/games", Map.of("world", world)).expect(201).json();
    }

    @Test
    void aRepeatIsAnsweredWithoutItsSector() {
        String path = "/worlds/etag/tiles/1/1";
        Reply first = api.get(path).expect(200);
        Sectors sectors = TestServer.shared().bean(Sectors.class);
        sectors.forget(WorldSpec.ofSeed("etag"));

        assertThat(first.header("Cache-Control")).contains("public", "max-age");
        assertThat(api.with("If-None-Match", first.header("ETag"))
                        .get(path)
                        .expect(304)
                        .header("ETag"))
                .isEqualTo(first.header("ETag"));
        assertThat(sectors.peek(WorldSpec.ofSeed("etag"), SectorPos.HOME)).isNull();
        api.with("If-None-Match", first.header("ETag"))
                .get("/worlds/etag/tiles/1/2")
                .expect(200);
    }

    @Test
    void refusalsAreNotCached() {
        Reply refusal = api.get("/worlds/42/tiles/one/1").expectProblem(400, "invalid_input", "x");

        assertThat(refusal.header("ETag")).isNull();
        assertThat(refusal.header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void compressesRepliesThatHaveAnETag() throws IOException {
        Reply packed = api.with("Accept-Encoding", "gzip").get("/worlds/42/roads");

        assertThat(packed.header("ETag")).isNotNull();
        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())).readAllBytes())
                .isEqualTo(api.get("/worlds/42/roads").bytes());
    }
}
