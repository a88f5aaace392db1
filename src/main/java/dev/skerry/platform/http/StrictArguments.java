package dev.skerry.platform.http;

import dev.skerry.platform.json.RequiredFields;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.BeanUtils;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ValueConstants;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Gives controllers their {@link RequestParam}s, {@link PathVariable}s and {@link ParameterObject} records. Spring's
 * own binding would read "1 2" as 12 and "0x10" as 16, and builds a data binder for every argument of every request.
 */
final class StrictArguments implements HandlerMethodArgumentResolver {
    private final Map<MethodParameter, Function<HttpServletRequest, @Nullable Object>> readers =
            new ConcurrentHashMap<>();

    /** The names of the query parameters that an argument is made from. */
    static List<String> queryNames(MethodParameter parameter) {
        if (isQueryRecord(parameter)) {
            return Arrays.stream(parameter.getParameterType().getRecordComponents())
                    .map(RecordComponent::getName)
                    .toList();
        }
        RequestParam query = parameter.getParameterAnnotation(RequestParam.class);
        return query == null ? List.of() : List.of(nameOf(parameter, query.name()));
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return isQueryRecord(parameter)
                || parameter.hasParameterAnnotation(RequestParam.class)
                || parameter.hasParameterAnnotation(PathVariable.class);
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return readers.computeIfAbsent(parameter, StrictArguments::readerOf)
                .apply((HttpServletRequest) request.getNativeRequest());
    }

    private static Function<HttpServletRequest, @Nullable Object> readerOf(MethodParameter parameter) {
        Class<?> type = parameter.getParameterType();
        RequestParam query = parameter.getParameterAnnotation(RequestParam.class);
        if (query != null) {
            String fallback = query.defaultValue().equals(ValueConstants.DEFAULT_NONE) ? null : query.defaultValue();
            boolean required = query.required() && !parameter.isOptional();
            Input input = new Input(nameOf(parameter, query.name()), type, parserOf(type), required, fallback);
            return request -> input.read(request.getParameter(input.name()));
        }
        PathVariable path = parameter.getParameterAnnotation(PathVariable.class);
        if (path != null) {
            Input input = new Input(nameOf(parameter, path.name()), type, parserOf(type), path.required(), null);
            return request -> input.read(ApiPaths.variable(request, input.name()));
        }
        return recordReaderOf(type);
    }

    private static Function<HttpServletRequest, @Nullable Object> recordReaderOf(Class<?> type) {
        Constructor<?> constructor = BeanUtils.getResolvableConstructor(type);
        List<Input> inputs = Arrays.stream(type.getRecordComponents())
                .map(part -> new Input(
                        part.getName(),
                        part.getType(),
                        parserOf(part.getType()),
                        RequiredFields.isRequired(part),
                        null))
                .toList();
        return request -> BeanUtils.instantiateClass(
                constructor,
                inputs.stream()
                        .map(input -> input.read(request.getParameter(input.name())))
                        .toArray());
    }

    private static Function<String, Object> parserOf(Class<?> type) {
        return Objects.requireNonNull(ParameterText.parserOf(type), () -> "No parameter can be read as " + type);
    }

    private static boolean isQueryRecord(MethodParameter parameter) {
        Class<?> type = parameter.getParameterType();
        return type.isRecord()
                && (parameter.hasParameterAnnotation(ParameterObject.class)
                        || type.isAnnotationPresent(ParameterObject.class));
    }

    private static String nameOf(MethodParameter parameter, String declared) {
        return declared.isEmpty() ? parameter.getParameter().getName() : declared;
    }
}
