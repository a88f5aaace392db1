package dev.skerry.game;

import dev.skerry.platform.error.ApiException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/**
 * One try at a write that a client may send again.
 *
 * @param key the client's {@code Idempotency-Key}, or null if every try is to act
 * @param request tells this request from any other, however its JSON was laid out
 */
public record Attempt(Caller caller, @Nullable String key, String request) {

    public static final String HEADER = "Idempotency-Key";
    public static final String DESCRIPTION =
            "Any text that this token has not used before, such as a UUID. A retry with the same key acts once.";

    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    public Attempt {
        if (key != null && !KEY.matcher(key).matches()) {
            throw ApiException.invalid(HEADER, HEADER + " must have from 1 to 255 printable ASCII characters.");
        }
    }

    /** Sends the JSON that {@link Games#writeOnce} gave. */
    public static ResponseEntity<byte[]> reply(HttpStatus status, byte[] json) {
        return ResponseEntity.status(status)
                .contentType(MediaType.APPLICATION_JSON)
                .body(json);
    }
}
