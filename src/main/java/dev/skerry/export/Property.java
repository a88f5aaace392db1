package dev.skerry.export;

import dev.skerry.engine.grid.Box;
import dev.skerry.engine.model.FeatureId;
import java.util.List;

/**
 * A named value on something exported.
 *
 * @param type as Tiled names it
 */
record Property(String name, String type, Object value) {

    static Property text(String name, Object value) {
        return new Property(name, "string", value.toString());
    }

    static Property number(String name, int value) {
        return new Property(name, "int", value);
    }

    static Property flag(String name, boolean value) {
        return new Property(name, "bool", value);
    }

    static List<Property> ids(FeatureId id, FeatureId islandId) {
        return List.of(text("id", id), text("islandId", islandId));
    }

    static List<Property> levels(Box box) {
        return List.of(number("minZ", box.minZ()), number("maxZ", box.maxZ()));
    }
}
