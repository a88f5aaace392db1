package dev.skerry.platform.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.ApiCall;
import dev.skerry.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Pins the parts of the OpenAPI document that become a generated client's classes, methods and arguments. */
class ApiSnapshotTest {
    private static final Path SNAPSHOT = Path.of("src/test/resources/openapi/snapshot.txt");
    private static final Set<String> PROSE = Set.of("summary", "description", "example", "examples");

    @Test
    void theDocumentIsAsPinned() throws IOException {
        List<String> outline = outline(ApiCall.documentOf(TestServer.shared().api()));
        if (Boolean.getBoolean("refresh")) {
            Files.write(SNAPSHOT, outline);
        }
        assertThat(SNAPSHOT)
                .as("If the change is meant, run ./mvnw test -Dtest=ApiSnapshotTest -Drefresh")
                .hasContent(String.join("\n", outline));
    }

    /** A line for each operation and each schema. */
    private static List<String> outline(JsonNode document) {
        dropProse(document);
        return Stream.concat(
                        ApiCall.allIn(document).stream().map(call -> call + " " + call.operation()),
                        document.at("/components/schemas")
                                .propertyStream()
                                .map(schema -> schema.getKey() + " " + schema.getValue()))
                .toList();
    }

    private static void dropProse(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove(PROSE);
        }
        node.forEach(ApiSnapshotTest::dropProse);
    }
}
