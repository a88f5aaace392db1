package dev.skerry.game;

import dev.skerry.engine.grid.Point;
import dev.skerry.platform.error.ApiException;
import java.text.Normalizer;

/**
 * A player's row at one moment.
 *
 * @param chartId the chart that holds the player's fog and discoveries
 */
public record Player(String id, String name, Point position, long chartId) {

    public static final int MAX_NAME_LENGTH = 64;

    /** The name that typed text stands for: trimmed and in NFC. */
    public static String normalName(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).strip();
    }

    /** As {@link #normalName}, but refuses what cannot be a name. */
    public static String cleanName(String text) {
        String name = normalName(text);
        int length = name.codePointCount(0, name.length());
        if (length == 0 || length > MAX_NAME_LENGTH) {
            throw ApiException.invalid(
                    "name", "name must have from 1 to " + MAX_NAME_LENGTH + " characters, not " + length + ".");
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw ApiException.invalid("name", "name must be one line of text, without control characters.");
        }
        return name;
    }

    public Player movedTo(Point tile) {
        return new Player(id, name, tile, chartId);
    }
}
