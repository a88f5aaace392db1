package dev.skerry.platform.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.Api;
import dev.skerry.testing.ApiCall;
import dev.skerry.testing.Draft;
import dev.skerry.testing.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Every call is described, and those that need no token work with their examples. */
class ApiDocumentTest {
    private static final Api API = TestServer.shared().api();
    private static final JsonNode DOCUMENT = ApiCall.documentOf(API);

    static Stream<ApiCall> calls() {
        return ApiCall.allIn(DOCUMENT).stream();
    }

    static Stream<ApiCall> openCalls() {
        return calls().filter(ApiCall::isOpen);
    }

    @Test
    void operationIdsAreUniqueAndNameTheView() {
        assertThat(calls().map(ApiCall::id))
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
    void isDescribed(ApiCall call) {
        JsonNode parameters = call.operation().path("parameters");
        List<String> variables = Pattern.compile("\\{(\\w+)}")
                .matcher(call.path())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(call.operation().path("summary").asString()).isNotBlank();
        assertThat(DOCUMENT.get("tags").findValuesAsString("name"))
                .contains(call.operation().at("/tags/0").asString());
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
    void worksAsPrefilled(ApiCall call) {
        new Draft(call).send(API).expect(200);
    }
}
