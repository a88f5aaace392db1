package dev.skerry.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;

/** What the server answered, with checks that show the whole reply when they fail. */
public record Reply(HttpResponse<byte[]> response) {

    /** The point that a JSON {@code [x, y]} stands for. */
    public static Point point(JsonNode pair) {
        return new Point(pair.get(0).asLong(), pair.get(1).asLong());
    }

    public int status() {
        return response.statusCode();
    }

    /** The header's value, or null. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return Api.JSON.readTree(bytes());
    }

    public Reply expect(int status) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        return this;
    }

    /** The JSON of a reply that must be 200. */
    public JsonNode ok() {
        return expect(200).json();
    }

    /** Checks that this is a problem with the given status and code. */
    public Reply expectProblem(int status, String code) {
        assertThat(expect(status).header("Content-Type")).as(this::toString).isEqualTo("application/problem+json");
        assertThat(json().path("code").asString()).as(this::toString).isEqualTo(code);
        assertThat(json().path("detail").asString()).as(this::toString).isNotBlank();
        return this;
    }

    /** Checks that this is a problem with the given status and code, and that it blames the given field. */
    public Reply expectProblem(int status, String code, String field) {
        assertThat(expectProblem(status, code).json().path("field").asString())
                .as(this::toString)
                .isEqualTo(field);
        return this;
    }

    @Override
    public String toString() {
        return response + " " + text();
    }
}
