package dev.skerry.platform.error;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;

/** Says what is wrong with a JSON body, and where. */
final class JsonFailures {
    private JsonFailures() {}

    static ApiException explain(JacksonException failure) {
        String field = fieldOf(failure);
        String subject = Objects.requireNonNullElse(field, "The body");
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return ApiException.unknownField(subject, unknown.getKnownPropertyIds());
        }
        if (failure instanceof InvalidNullException) {
            return ApiException.missing(subject);
        }
        if (failure instanceof InputCoercionException) {
            return ApiException.invalid(field, subject + " is out of range.");
        }
        if (failure instanceof StreamConstraintsException) {
            return ApiException.overLimit(null, "The JSON is nested too deeply, or a value in it is too long.");
        }
        if (failure instanceof ValueInstantiationException && failure.getCause() != null) {
            return ApiException.invalid(
                    field, subject + " is not valid: " + failure.getCause().getMessage());
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return ApiException.invalid(field, subject + " must be " + Forms.of(wantedBy(mismatch)) + ".");
        }
        TokenStreamLocation at = failure.getLocation();
        String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        String why = failure instanceof UnexpectedEndOfInputException ? "it is cut off" : failure.getOriginalMessage();
        return malformed("The body is not valid JSON" + where + ": " + why + ".");
    }

    static ApiException malformed(String detail) {
        return new ApiException(HttpStatus.BAD_REQUEST, "malformed_json", detail);
    }

    /** For a bad item in an array of primitives, Jackson names the array's type. */
    private static Class<?> wantedBy(MismatchedInputException mismatch) {
        Class<?> target = mismatch.getTargetType();
        boolean isItem =
                target.isArray() && mismatch.getPath().stream().anyMatch(step -> target.isInstance(step.from()));
        return isItem ? target.getComponentType() : target;
    }

    /** The path to the fault, as in {@code boxes[2].min}, or null for the body as a whole. */
    private static @Nullable String fieldOf(JacksonException failure) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : failure.getPath()) {
            if (step.getPropertyName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
            }
        }
        return path.isEmpty() ? null : path.toString();
    }
}
