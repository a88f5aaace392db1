package dev.skerry.platform.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.platform.json.RequiredFields;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Carries a record's nullness into its schema: a field is required unless it is {@link Nullable}. */
@Component
final class RecordSchemas implements ModelConverter {
    private static final String NULL = "null";

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (schema != null && raw.isRecord()) {
            Schema<?> model = schema.get$ref() == null
                    ? schema
                    : context.getDefinedModels()
                            .get(schema.get$ref().substring(Components.COMPONENTS_SCHEMAS_REF.length()));
            if (model != null && model.getProperties() != null) {
                for (RecordComponent field : raw.getRecordComponents()) {
                    describe(field, model);
                }
            }
        }
        return schema;
    }

    private static void describe(RecordComponent field, Schema<?> model) {
        Schema<?> property = model.getProperties().get(field.getName());
        if (property == null) {
            return;
        }
        if (RequiredFields.isRequired(field)) {
            if (model.getRequired() == null || !model.getRequired().contains(field.getName())) {
                model.addRequiredItem(field.getName());
            }
        } else if (!isLeftOutWhenNull(field)) {
            allowNull(property);
        }
        if (field.getAnnotatedType() instanceof AnnotatedArrayType array
                && array.getAnnotatedGenericComponentType().isAnnotationPresent(Nullable.class)) {
            allowNull(property.getItems());
        }
    }

    private static boolean isLeftOutWhenNull(RecordComponent field) {
        return field.getAccessor().isAnnotationPresent(JsonInclude.class)
                || field.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
    }

    private static void allowNull(Schema<?> property) {
        if (property.get$ref() != null) {
            property.addAnyOfItem(new JsonSchema().$ref(property.get$ref()));
            property.addAnyOfItem(new JsonSchema().types(Set.of(NULL)));
            property.set$ref(null);
        } else if (property.getTypes() != null) {
            Set<String> types = new LinkedHashSet<>(property.getTypes());
            types.add(NULL);
            property.setTypes(types);
        }
    }
}
