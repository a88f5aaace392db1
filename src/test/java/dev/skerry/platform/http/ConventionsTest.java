package dev.skerry.platform.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.skerry.platform.limit.Gate;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What every call has in common: problems, strict input, CORS and access. */
class ConventionsTest {
    private final Api api = TestServer.shared().api();
    private final Api operator = api.as(TestServer.OPERATOR_KEY);

    @Test
    void writesEnumsInLowerCaseAndKeepsNulls() {
        assertThat(api.get("/terrains").ok().at("/items/0").toString()).isEqualTo("""
                        {"code":0,"name":"sea","walk":null,"sail":1,"obstacleHeight":0,"color":"#2f6690"}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"sead": "x"}              | unknown_field  | sead
            {"size": 128.5}            | invalid_input  | size
            {"size": "128"}            | invalid_input  | size
            {"size": 4294967424}       | invalid_input  | size
            {"size": 100}              | invalid_input  | size
            {"rivers": 1}              | invalid_input  | rivers
            {"seed": 1.5}              | invalid_input  | seed
            {"seed": true}             | invalid_input  | seed
            {"seed": " "}              | invalid_input  | seed
            {"seed": "a\\u0000"}       | invalid_input  | seed
            {"seed": "a", "seed": "b"} | malformed_json | ''
            {"seed": "a"               | malformed_json | ''
            []                         | invalid_input  | ''
            """)
    void namesTheFaultInABody(String body, String code, String field) {
        api.post("/worlds", body).expectProblem(400, code, field);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            limt=5,            unknown_parameter, limt
            limit=1%202,       invalid_input,     limit
            limit=0x10,        invalid_input,     limit
            limit=1.0,         invalid_input,     limit
            limit=4294967297,  invalid_input,     limit
            limit=1&limit=2,   invalid_input,     limit
            limit=0,           invalid_input,     limit
            limit=1001,        limit_exceeded,    limit
            """)
    void namesTheFaultInAQuery(String query, String code, String field) {
        operator.get("/worlds?" + query).expectProblem(400, code, field);
    }

    @Test
    void springsAndTomcatsOwnRefusalsAreProblems() {
        api.get("/world/42").expectProblem(404, "not_found");
        api.get("/worlds/42/nothing").expectProblem(404, "not_found");
        api.send("GET", "/nothing.html", null).expectProblem(404, "not_found");
        assertThat(api.post("/terrains", "{}")
                        .expectProblem(405, "method_not_allowed")
                        .header("Allow"))
                .isEqualTo("GET");
        api.with("Content-Type", "application/x-www-form-urlencoded")
                .post("/worlds", "{}")
                .expectProblem(415, "unsupported_media_type");
        api.get("/worlds/a%2Fb").expectProblem(400, "bad_request");
        api.get("/worlds/a;b").expectProblem(400, "bad_request");
        api.get("/worlds/%34%32?a%00b=1").expectProblem(400, "bad_request");
        api.get("/terrains?%ff=%ff").expectProblem(400, "bad_request");
        api.with("X-Long", "x".repeat(20_000)).get("/terrains").expectProblem(400, "bad_request");
    }

    @Test
    void refusesAnOversizedBody() {
        api.post("/worlds", " ".repeat(1 << 20) + "{}").expectProblem(413, "body_too_large");
    }

    @Test
    void givesBackTheMemoryOfEachBodyWhateverBecomesOfIt() {
        api.post("/worlds", " ".repeat(100_000) + "[]").expectProblem(400, "invalid_input");

        assertThatNoException()
                .isThrownBy(() -> TestServer.shared()
                        .bean(Gate.class)
                        .holdReply(Long.MAX_VALUE)
                        .close());
    }

    @Test
    void aWriteIsAnsweredWhateverTheClientAccepts() {
        for (String accept : List.of("text/html", ";;")) {
            assertThat(api.with("Accept", accept)
                            .post("/games", "{}")
                            .expect(201)
                            .header("Content-Type"))
                    .isEqualTo("application/json");
        }
    }

    @Test
    void aSmallReplyHasALengthAndIsNotCompressed() {
        Reply reply = api.with("Accept-Encoding", "gzip").get("/worlds/42/tiles/0/0");

        assertThat(reply.header("Content-Length"))
                .isEqualTo(Integer.toString(reply.ok().toString().length()));
    }

    @Test
    void anyOriginMayCallAndReadRefusals() {
        Api page = api.with("Origin", "https://game.example");
        Reply preflight = page.with("Access-Control-Request-Method", "DELETE").call("OPTIONS", "/worlds/42", null);

        assertThat(preflight.expect(200).header("Access-Control-Allow-Headers")).contains("Authorization");
        assertThat(page.get("/terrains").header("Access-Control-Allow-Origin")).isEqualTo("*");
        assertThat(page.get("/worlds").expect(401).header("Access-Control-Allow-Origin"))
                .isEqualTo("*");
    }

    @Test
    void onlyHealthIsOpen() {
        api.send("GET", "/actuator/health", null).expect(200);
        api.send("GET", "/actuator/health/readiness", null).expect(200);
        api.send("GET", "/actuator/prometheus", null).expectProblem(401, "unauthorized");
        api.as("wrong").get("/worlds").expectProblem(401, "unauthorized");
        api.get("/worlds/../../../actuator/prometheus").expectProblem(400, "bad_request");
        api.get("/games/any/../../worlds/42").expectProblem(400, "bad_request");
        api.send("GET", "/%61ctuator/prometheus", null).expectProblem(401, "unauthorized");
        api.delete("/worlds/42").expectProblem(401, "unauthorized");
        assertThat(operator.send("GET", "/actuator/prometheus", null)
                        .expect(200)
                        .text())
                .contains("skerry_gate_waiting");
    }

    @Test
    void describesEnumsAndPointsAsTheyAreWritten() {
        JsonNode schemas = api.send("GET", "/v3/api-docs", null).ok().at("/components/schemas");

        assertThat(schemas.at("/World/properties/spawn/items/type").asString()).isEqualTo("integer");
        assertThat(schemas.at("/TerrainKind/properties/name/enum/0").asString()).isEqualTo("sea");
    }
}
