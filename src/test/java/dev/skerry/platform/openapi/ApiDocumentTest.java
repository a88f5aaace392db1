package dev.skerry.platform.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.platform.http.ApiPaths;
import dev.skerry.testing.Api;
import dev.skerry.testing.TestServer;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Every call is described, and those that need no token work with their examples. */
class ApiDocumentTest {
    private static final Api API = TestServer.shared().api();
    private static final JsonNode DOCUMENT =
            API.send("GET", "/v3/api-docs", null).ok();

    record Call(String method, String path, JsonNode operation) {
        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    static Stream<Call> calls() {
        return DOCUMENT.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(call -> new Call(call.getKey().toUpperCase(Locale.ROOT), path.getKey(), call.getValue())));
    }

    static Stream<Call> openCalls() {
        return calls().filter(call ->
                !call.operation().has("security") && !call.path().startsWith(ApiPaths.GAMES));
    }

    @Test
    void operationIdsAreUniqueAndNameTheView() {
        assertThat(calls().map(call -> call.operation().get("operationId").stringValue()))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z][A-Za-z0-9]+"))
                .contains("getRegion", "getGameRegion", "getPlayerRegion");
    }

    @Test
    void schemasSayWhatMayBeNull() {
        JsonNode schemas = DOCUMENT.at("/components/schemas");

        assertThat(schemas.at("/Tile/required").toString()).contains("terrain").doesNotContain("townId");
        assertThat(schemas.at("/Tile/properties/townId/type").toString()).contains("string", "null");
        assertThat(schemas.at("/Tile/properties/x/type").stringValue()).isEqualTo("integer");
        assertThat(schemas.at("/Town/properties/id/type").stringValue()).isEqualTo("string");
        assertThat(schemas.at("/IslandAt/properties/island/anyOf").toString()).contains("/Island", "null");
        assertThat(schemas.at("/TileColumns/properties/islandId/items/type").toString())
                .contains("null");
    }

    @ParameterizedTest
    @MethodSource("calls")
    void isDescribed(Call call) {
        JsonNode parameters = call.operation().path("parameters");
        List<String> variables = Pattern.compile("\\{(\\w+)}")
                .matcher(call.path())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(call.operation().path("summary").asString()).isNotBlank();
        assertThat(call.operation().at("/responses/default/$ref").asString()).endsWith("/Problem");
        assertThat(parameters
                        .valueStream()
                        .filter(parameter -> parameter.get("in").stringValue().equals("path"))
                        .map(parameter -> parameter.get("name").stringValue()))
                .containsExactlyInAnyOrderElementsOf(variables);
        assertThat(parameters).allSatisfy(parameter -> {
            assertThat(parameter.path("description").asString())
                    .as("%s", parameter)
                    .isNotBlank();
            assertThat(parameter.has("example"))
                    .as("an example in %s", parameter)
                    .isTrue();
        });
    }

    @ParameterizedTest
    @MethodSource("openCalls")
    void worksAsPrefilled(Call call) {
        String path = call.path();
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (JsonNode parameter : call.operation().path("parameters")) {
            String name = parameter.get("name").stringValue();
            String example = URLEncoder.encode(parameter.get("example").asString(), UTF_8);
            if (parameter.get("in").stringValue().equals("path")) {
                path = path.replace("{" + name + "}", example);
            } else {
                query.add(name + "=" + example);
            }
        }
        JsonNode body = call.operation().at("/requestBody/content/application~1json/schema/$ref");

        API.send(call.method(), path + query, body.isMissingNode() ? null : exampleOf(body.stringValue()))
                .expect(200);
    }

    private static Map<String, JsonNode> exampleOf(String schema) {
        return DOCUMENT.at(schema.substring(1) + "/properties")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().required("example")));
    }
}
