package dev.skerry.platform.error;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.model.FeatureId;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import org.springframework.util.ClassUtils;

/** Says in words what a value of some type must look like. */
public final class Forms {
    private Forms() {}

    /** A phrase that completes "must be". */
    public static String of(Class<?> declared) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(declared);
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(value -> value.toString().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (type == Double.class || type == Float.class) {
            return "a number";
        }
        if (Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        if (type == String.class) {
            return "text";
        }
        if (type == Point.class || type == SectorPos.class) {
            return "a pair of whole numbers, x,y in a query and [x, y] in JSON";
        }
        if (type == FeatureId.class) {
            return "an id such as town_0_0_1";
        }
        return type.isArray() || Collection.class.isAssignableFrom(type) || type == Shape.class
                ? "an array"
                : "an object";
    }
}
