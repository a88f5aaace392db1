package dev.skerry.platform.json;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.model.FeatureId;
import java.util.List;
import java.util.function.BiFunction;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.module.SimpleModule;

/** Reads the engine's types from the forms that {@link GridWriters} gives them. */
public final class GridReaders {
    private GridReaders() {}

    private record Row(long y, List<Point> runs) {}

    static void addTo(SimpleModule module) {
        add(module, Point.class, (json, context) -> point(json));
        add(module, FeatureId.class, (json, context) -> featureId(json));
        add(module, Shape.class, GridReaders::shape);
    }

    private static <T> void add(
            SimpleModule module, Class<T> type, BiFunction<JsonParser, DeserializationContext, T> reader) {
        module.addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) {
                return reader.apply(json, context);
            }
        });
    }

    /** Reads the {@code [x, y]} that the parser is at the start of. */
    public static Point point(JsonParser json) {
        require(json.isExpectedStartArrayToken(), json, Point.class);
        Point point = new Point(coordinate(json), coordinate(json));
        require(json.nextToken() == JsonToken.END_ARRAY, json, Point.class);
        return point;
    }

    private static long coordinate(JsonParser json) {
        require(json.nextToken() == JsonToken.VALUE_NUMBER_INT, json, Point.class);
        return json.getLongValue();
    }

    private static FeatureId featureId(JsonParser json) {
        require(json.hasToken(JsonToken.VALUE_STRING), json, FeatureId.class);
        return FeatureId.parse(json.getString()).orElseThrow(() -> mismatch(json, FeatureId.class));
    }

    private static Shape shape(JsonParser json, DeserializationContext context) {
        Shape.Builder shape = new Shape.Builder();
        try {
            for (Row row : context.readValue(json, Row[].class)) {
                require(row != null, json, Shape.class);
                row.runs().forEach(run -> shape.add(row.y(), run.x(), run.y()));
            }
            return shape.build();
        } catch (IllegalArgumentException | ArithmeticException disorder) {
            throw ValueInstantiationException.from(json, "Not a shape", context.constructType(Shape.class), disorder);
        }
    }

    private static void require(boolean holds, JsonParser json, Class<?> type) {
        if (!holds) {
            throw mismatch(json, type);
        }
    }

    private static MismatchedInputException mismatch(JsonParser json, Class<?> type) {
        return MismatchedInputException.from(json, type, "Not a " + type.getSimpleName());
    }
}
