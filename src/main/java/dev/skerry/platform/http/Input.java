package dev.skerry.platform.http;

import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.error.Forms;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One named query or path parameter of a call.
 *
 * @param fallback the text to read when the parameter is left out or blank
 */
record Input(
        String name,
        Class<?> type,
        Function<String, Object> parser,
        boolean required,
        @Nullable String fallback) {
    private static final Pattern DIGITS = Pattern.compile("[-+]?\\d+(\\s*,\\s*[-+]?\\d+)?");

    @Nullable
    Object read(@Nullable String given) {
        String text = given == null || given.isBlank() ? fallback : given.strip();
        if (text == null) {
            if (required) {
                throw ApiException.missing(name);
            }
            return null;
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException unreadable) {
            boolean tooLarge = unreadable instanceof NumberFormatException
                    && DIGITS.matcher(text).matches();
            String rule = tooLarge ? " within its range" : "";
            throw ApiException.invalid(name, name + " must be " + Forms.of(type) + rule + ", not '" + text + "'.");
        }
    }
}
