package dev.skerry.testing;

import dev.skerry.platform.http.ApiPaths;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One operation of the OpenAPI document. The path starts at the root. */
public record ApiCall(JsonNode document, String method, String path, JsonNode operation) {

    public static JsonNode documentOf(Api api) {
        return api.send("GET", "/v3/api-docs", null).ok();
    }

    public static List<ApiCall> allIn(JsonNode document) {
        return document.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(call -> new ApiCall(
                                document, call.getKey().toUpperCase(Locale.ROOT), path.getKey(), call.getValue())))
                .toList();
    }

    public String id() {
        return operation.get("operationId").asString();
    }

    /** Whether it needs no token and no game. */
    public boolean isOpen() {
        return !operation.has("security") && !path.startsWith(ApiPaths.GAMES);
    }

    /** Null if the call takes no body. */
    String exampleBody() {
        JsonNode content = operation.at("/requestBody/content/application~1json");
        return content.isMissingNode() ? null : exampleOf(content).toString();
    }

    /** The example that the document gives for a body or schema, or one put together from those of its fields. */
    private JsonNode exampleOf(JsonNode described) {
        if (described.has("example")) {
            return described.get("example");
        }
        if (described.has("examples")) {
            JsonNode first = described.get("examples").iterator().next();
            return first.has("value") ? first.get("value") : first;
        }
        if (described.has("schema")) {
            return exampleOf(described.get("schema"));
        }
        if (described.has("$ref")) {
            return exampleOf(document.at(described.get("$ref").asString().substring(1)));
        }
        if (described.has("items")) {
            return JsonNodeFactory.instance.arrayNode().add(exampleOf(described.get("items")));
        }
        var fields = JsonNodeFactory.instance.objectNode();
        described.path("properties").forEachEntry((name, field) -> fields.set(name, exampleOf(field)));
        return fields.isEmpty() ? JsonNodeFactory.instance.nullNode() : fields;
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
