package dev.skerry.bench.http;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One operation on one kind of input.
 *
 * @param operation its id in the OpenAPI document
 * @param call prepares whatever the request needs, untimed, and gives the request
 * @param engine does the same work with no HTTP, JSON or database; null for an operation that is only storage
 */
record Case(
        String operation,
        String input,
        Function<Scene, Call> call,
        @Nullable Function<Scene, ?> engine) {

    Case(String operation, String input, Function<Scene, Call> call) {
        this(operation, input, call, null);
    }

    String name() {
        return (operation + " " + input).strip();
    }
}
