package dev.skerry.engine.model;

import dev.skerry.engine.grid.SectorPos;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names an island, town, dock, road or river within its world, as in {@code town_-3_7_0}. It holds the sector, so
 * finding the thing needs no index.
 *
 * @param index the place in the sector's list of things of this kind
 */
public record FeatureId(Kind kind, SectorPos sector, int index) {

    private static final Pattern FORM =
            Pattern.compile("(ISLAND|TOWN|DOCK|ROAD|RIVER)_(-?\\d{1,10})_(-?\\d{1,10})_(\\d{1,9})");

    /** What an id can name. */
    public enum Kind {
        ISLAND,
        TOWN,
        DOCK,
        ROAD,
        RIVER
    }

    /** Reads an id in any letter case, or gives nothing if the text is not one. */
    public static Optional<FeatureId> parse(String text) {
        Matcher parts = FORM.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        long x = Long.parseLong(parts.group(2));
        long y = Long.parseLong(parts.group(3));
        if (x != (int) x || y != (int) y) {
            return Optional.empty();
        }
        SectorPos sector = new SectorPos((int) x, (int) y);
        return Optional.of(new FeatureId(Kind.valueOf(parts.group(1)), sector, Integer.parseInt(parts.group(4))));
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + "_" + sector.x() + "_" + sector.y() + "_" + index;
    }
}
