package dev.skerry.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/** A small client for tests. It never changes: {@link #as} and {@link #with} give a new one. */
public final class Api {
    static final JsonMapper JSON = JsonMapper.shared();

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Supplier<String> origin;
    private final Map<String, String> headers;

    /** A client of the server at an address such as {@code http://127.0.0.1:8080}. */
    public Api(String origin) {
        this(() -> origin, Map.of());
    }

    Api(Supplier<String> origin, Map<String, String> headers) {
        this.origin = origin;
        this.headers = headers;
    }

    /** A client that sends this bearer token. */
    public Api as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    /** A client that sends this header too. */
    public Api with(String header, String value) {
        Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(headers);
        more.put(header, value);
        return new Api(origin, more);
    }

    public Reply get(String path) {
        return call("GET", path, null);
    }

    public Reply post(String path, Object body) {
        return call("POST", path, body);
    }

    public Reply put(String path, Object body) {
        return call("PUT", path, body);
    }

    public Reply patch(String path, Object body) {
        return call("PATCH", path, body);
    }

    public Reply delete(String path) {
        return call("DELETE", path, null);
    }

    /** Makes a call to a path under {@code /api/v1}. */
    public Reply call(String method, String path, Object body) {
        return send(method, "/api/v1" + path, body);
    }

    /** Makes a request to a path from the root. Text and bytes are sent as they are, and any other body as JSON. */
    public Reply send(String method, String path, Object body) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(origin.get() + path)).timeout(PATIENCE);
        if (body == null) {
            request.method(method, BodyPublishers.noBody());
        } else {
            request.method(method, BodyPublishers.ofByteArray(bytesOf(body)))
                    .header("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        try {
            return new Reply(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(stopping);
        }
    }

    private static byte[] bytesOf(Object body) {
        if (body instanceof byte[] bytes) {
            return bytes;
        }
        return body instanceof String text ? text.getBytes(UTF_8) : JSON.writeValueAsBytes(body);
    }
}
