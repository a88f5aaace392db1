package dev.skerry.platform.openapi;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.FeatureId;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.ParameterCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;

/** Describes parameters as they are typed: a pair is the text {@code x,y}, and an optional one is left out, not null. */
@Component
final class ParameterSchemas implements ParameterCustomizer, OpenApiCustomizer {
    static {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(TerrainView.class)
                .addSimpleTypesForParameterObject(Point.class, SectorPos.class, FeatureId.class);
    }

    @Override
    public @Nullable Parameter customize(@Nullable Parameter parameter, MethodParameter declared) {
        Class<?> type = declared.getParameterType();
        if (parameter != null && (type == Point.class || type == SectorPos.class)) {
            parameter.setSchema(new StringSchema());
        }
        return parameter;
    }

    @Override
    public void customise(OpenAPI api) {
        ApiDocument.operations(api)
                .flatMap(operation ->
                        Stream.ofNullable(operation.getParameters()).flatMap(List::stream))
                .forEach(parameter -> dropNull(parameter.getSchema()));
    }

    private static void dropNull(@Nullable Schema<?> schema) {
        if (schema != null && schema.getTypes() != null) {
            schema.setTypes(schema.getTypes().stream()
                    .filter(type -> !type.equals("null"))
                    .collect(Collectors.toSet()));
        }
    }
}
