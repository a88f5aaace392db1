package dev.skerry.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/** A request that starts as a call's examples, and is then open to change. */
public final class Draft {

    private static final int SHOWN_CHARS = 600;

    public final ApiCall call;
    public final Map<String, String> variables = new LinkedHashMap<>();
    public final List<Map.Entry<String, String>> query = new ArrayList<>();
    public final Map<String, String> headers = new LinkedHashMap<>();

    /** Null if the call takes none. */
    public String body;

    public Draft(ApiCall call) {
        this.call = call;
        body = call.exampleBody();
        for (JsonNode parameter : call.operation().path("parameters")) {
            String name = parameter.get("name").asString();
            String example = parameter.path("example").asString();
            switch (parameter.get("in").asString()) {
                case "path" -> variables.put(name, example);
                case "query" -> query.add(Map.entry(name, example));
                default -> headers.put(name, example);
            }
        }
    }

    public Reply send(Api api) {
        for (var header : headers.entrySet()) {
            api = api.with(header.getKey(), header.getValue());
        }
        return api.send(call.method(), target(), body);
    }

    /** About how long the request line and headers are. */
    public int headLength() {
        return target().length() + headers.toString().length();
    }

    private String target() {
        String path = call.path();
        for (var variable : variables.entrySet()) {
            path = path.replace("{" + variable.getKey() + "}", encode(variable.getValue()));
        }
        return path
                + query.stream()
                        .map(pair -> encode(pair.getKey()) + "=" + encode(pair.getValue()))
                        .collect(joining("&", query.isEmpty() ? "" : "?", ""));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public static String shorten(Object value) {
        return StringUtils.truncate(String.valueOf(value), SHOWN_CHARS);
    }

    @Override
    public String toString() {
        return String.join(" ", call.method(), shorten(target()), shorten(headers), shorten(body));
    }
}
