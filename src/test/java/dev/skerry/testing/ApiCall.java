package dev.skerry.testing;

import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** One operation of the OpenAPI document. The path starts at the root. */
public record ApiCall(String method, String path, JsonNode operation) {

    public static JsonNode document(Api api) {
        return api.send("GET", "/v3/api-docs", null).ok();
    }

    public static List<ApiCall> allIn(JsonNode document) {
        return document.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(call ->
                                new ApiCall(call.getKey().toUpperCase(Locale.ROOT), path.getKey(), call.getValue())))
                .toList();
    }

    public String id() {
        return operation.get("operationId").asString();
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
