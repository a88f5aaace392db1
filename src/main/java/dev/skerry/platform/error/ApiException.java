package dev.skerry.platform.error;

import java.time.Duration;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** A refusal meant for the client. Its message is the problem's {@code detail}, and says what to change. */
public final class ApiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final String code;
    private @Nullable String field;
    private @Nullable Duration retryAfter;

    /** @param code a stable name in snake case that clients may switch on */
    public ApiException(HttpStatus status, String code, String detail) {
        super(detail, null, true, false);
        this.status = status;
        this.code = code;
    }

    /** One input is malformed or out of its range. */
    public static ApiException invalid(@Nullable String field, String detail) {
        return new ApiException(HttpStatus.BAD_REQUEST, "invalid_input", detail).at(field);
    }

    public static ApiException missing(String field) {
        return new ApiException(HttpStatus.BAD_REQUEST, "missing_input", field + " is required.").at(field);
    }

    /** A body has a field other than the known ones. */
    public static ApiException unknownField(String field, Collection<?> known) {
        String names = known.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
        String detail = "There is no field '" + field + "'. The fields here are " + names + ".";
        return new ApiException(HttpStatus.BAD_REQUEST, "unknown_field", detail).at(field);
    }

    /** One input is well formed, but asks for more than a limit allows. */
    public static ApiException overLimit(@Nullable String field, String detail) {
        return new ApiException(HttpStatus.BAD_REQUEST, "limit_exceeded", detail).at(field);
    }

    public static ApiException notFound(String code, String detail) {
        return new ApiException(HttpStatus.NOT_FOUND, code, detail);
    }

    public static ApiException conflict(String code, String detail) {
        return new ApiException(HttpStatus.CONFLICT, code, detail);
    }

    /** A write would store more than a quota allows. */
    public static ApiException quota(String detail) {
        return conflict("quota_exceeded", detail);
    }

    /** Names the one input at fault. */
    public ApiException at(@Nullable String faultyField) {
        field = faultyField;
        return this;
    }

    /** Tells the client when to try again. */
    public ApiException retryAfter(Duration wait) {
        retryAfter = wait;
        return this;
    }

    public HttpStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    public @Nullable String field() {
        return field;
    }

    @Nullable
    Duration retryDelay() {
        return retryAfter;
    }
}
