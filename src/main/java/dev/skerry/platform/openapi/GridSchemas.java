package dev.skerry.platform.openapi;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.FeatureId;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes the engine's types and the enums as they are written, not as their Java fields suggest. */
@Component
final class GridSchemas implements ModelConverter {

    private record ShapeRow(long y, List<Point> runs) {}

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (raw == Point.class || raw == SectorPos.class) {
            type.type(long[].class);
        } else if (raw == Trail.class) {
            type.type(long[][].class);
        } else if (raw == Shape.class) {
            type.type(ShapeRow[].class);
        } else if (raw == FeatureId.class) {
            type.type(String.class);
        }
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (schema != null && raw.isEnum() && schema.getEnum() != null) {
            lowerCase(schema);
        }
        return schema;
    }

    @SuppressWarnings("unchecked") // The values of a Java enum are described as strings.
    private static void lowerCase(Schema<?> schema) {
        Schema<String> names = (Schema<String>) schema;
        names.setEnum(new ArrayList<>(names.getEnum().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList()));
    }
}
