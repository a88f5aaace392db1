package dev.skerry.bench.http;

import dev.skerry.platform.http.ApiPaths;
import org.jspecify.annotations.Nullable;

/**
 * One request.
 *
 * @param path from the server's root
 * @param body bytes to send as they are, or anything else to send as JSON
 */
record Call(
        String method,
        String path,
        @Nullable String token,
        @Nullable Object body) {

    /** A GET of a path under {@code /api/v1}. */
    static Call get(String path) {
        return new Call("GET", ApiPaths.API + path, null, null);
    }

    /** The same call, further down the path. */
    Call at(String rest) {
        return new Call(method, path + rest, token, body);
    }

    Call as(String bearer) {
        return new Call(method, path, bearer, body);
    }

    Call with(String otherMethod, @Nullable Object otherBody) {
        return new Call(otherMethod, path, token, otherBody);
    }
}
