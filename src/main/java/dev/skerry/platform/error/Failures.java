package dev.skerry.platform.error;

import dev.skerry.engine.model.InvalidSettingException;
import dev.skerry.engine.route.SearchLimitException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.apache.coyote.BadRequestException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.servlet.NoHandlerFoundException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.JacksonException;

/** Says what each kind of failure means to a client. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
    private static final Duration DATABASE_RETRY = Duration.ofSeconds(5);

    private Failures() {}

    /** The refusal that a failure amounts to. One that is not the client's fault is logged. */
    public static ApiException explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ApiException refusal) {
                return refusal;
            }
            if (cause instanceof SearchLimitException search) {
                String detail = String.valueOf(search.getMessage());
                return search.limit() == SearchLimitException.Limit.SPAN
                        ? ApiException.overLimit("to", detail)
                        : new ApiException(HttpStatus.UNPROCESSABLE_CONTENT, "work_budget_spent", detail);
            }
            if (cause instanceof InvalidSettingException setting) {
                return ApiException.invalid(setting.setting(), String.valueOf(setting.getMessage()));
            }
        }
        ApiException badInput = badInput(failure);
        if (badInput != null) {
            return badInput;
        }
        if (failure instanceof NoResourceFoundException || failure instanceof NoHandlerFoundException) {
            return ofStatus(HttpStatus.NOT_FOUND.value());
        }
        if (failure instanceof ErrorResponse known) {
            return ofStatus(known.getStatusCode().value(), known.getBody().getDetail());
        }
        if (failure instanceof InvalidParameterException || failure instanceof RequestRejectedException) {
            return ofStatus(HttpStatus.BAD_REQUEST.value());
        }
        if (isOutage(failure)) {
            LOG.error(
                    "The database failed: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
            return new ApiException(
                            HttpStatus.SERVICE_UNAVAILABLE,
                            "database_unavailable",
                            "The database cannot be used just now. Try again shortly.")
                    .retryAfter(DATABASE_RETRY);
        }
        LOG.error("A request failed", failure);
        return ofStatus(HttpStatus.INTERNAL_SERVER_ERROR.value());
    }

    /** The refusal for a failure of which only the status is known. */
    public static ApiException ofStatus(int status) {
        return ofStatus(status, null);
    }

    private static ApiException ofStatus(int number, @Nullable String detail) {
        HttpStatus status = Objects.requireNonNullElse(HttpStatus.resolve(number), HttpStatus.BAD_REQUEST);
        String general = switch (status) {
            case NOT_FOUND -> "Nothing is served at this path. /swagger-ui.html lists every call.";
            case BAD_REQUEST -> "The request is malformed. Percent-encode special characters in the URL.";
            case INTERNAL_SERVER_ERROR -> "The server failed. Its log has the cause.";
            default -> status.getReasonPhrase() + ".";
        };
        return new ApiException(
                status, status.name().toLowerCase(Locale.ROOT), Objects.requireNonNullElse(detail, general));
    }

    private static @Nullable ApiException badInput(Throwable failure) {
        if (failure instanceof JacksonException json) {
            return JsonFailures.explain(json);
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return failure.getCause() instanceof JacksonException json
                    ? JsonFailures.explain(json)
                    : JsonFailures.malformed("The request needs a JSON body, and it is missing or cut off.");
        }
        if (failure instanceof BadRequestException) {
            return JsonFailures.malformed("The body is cut off.");
        }
        if (failure instanceof HttpMediaTypeNotSupportedException) {
            return ofStatus(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE.value(),
                    "Send the body as JSON, with the header Content-Type: application/json.");
        }
        return null;
    }

    /** Whether the database is out of reach or out of room, as opposed to being asked something wrong. */
    private static boolean isOutage(Throwable failure) {
        return (failure instanceof DataAccessException || failure instanceof TransactionException)
                && !(failure instanceof DataIntegrityViolationException || failure instanceof BadSqlGrammarException);
    }
}
