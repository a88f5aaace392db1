package dev.skerry.platform.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;

/** Makes a body's nullness true: a record's field must be given unless it is {@link Nullable}, and no list holds null. */
public final class RequiredFields extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    public static boolean isRequired(RecordComponent field) {
        return !field.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated annotated) {
        if (annotated instanceof AnnotatedParameter parameter
                && parameter.getDeclaringClass().isRecord()) {
            RecordComponent[] fields = parameter.getDeclaringClass().getRecordComponents();
            if (fields.length == parameter.getOwner().getParameterCount()) {
                return JsonSetter.Value.forValueNulls(
                        isRequired(fields[parameter.getIndex()]) ? Nulls.FAIL : Nulls.SET, Nulls.FAIL);
            }
        }
        return JsonSetter.Value.empty();
    }
}
