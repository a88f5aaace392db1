package dev.skerry.search;

import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.http.ExtraParameters;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.NumberSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.GlobalOperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Names, reads and describes the {@code min} and {@code max} parameter of each {@link Figure}. */
@Component
final class ConditionParameters implements GlobalOperationCustomizer {
    static final List<String> NAMES = Figure.ALL.stream()
            .flatMap(figure -> Stream.of(figure.minName(), figure.maxName()))
            .toList();

    /** Swagger UI sends every example at once, so all but one of them rule nothing out. */
    private static final int EXAMPLE_MIN_ISLANDS = 6;

    private static final int EXAMPLE_MAX_COUNT = 1_000_000;

    static List<Condition> read(HttpServletRequest request) {
        List<Condition> conditions = new ArrayList<>();
        for (Figure figure : Figure.ALL) {
            Double min = bound(request, figure, figure.minName());
            Double max = bound(request, figure, figure.maxName());
            if (min != null && max != null && min > max) {
                throw ApiException.invalid(
                        figure.minName(),
                        figure.minName() + " is above " + figure.maxName() + ", so no seed can match.");
            }
            if (min != null) {
                conditions.add(new Condition(figure, true, min));
            }
            if (max != null) {
                conditions.add(new Condition(figure, false, max));
            }
        }
        return conditions;
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        if (handler.getBeanType() == SearchController.class) {
            for (Figure figure : Figure.ALL) {
                operation.addParametersItem(describe(figure, figure.minName(), "The least ")
                        .example(figure.equals(Figure.ISLANDS) ? EXAMPLE_MIN_ISLANDS : 0));
                operation.addParametersItem(describe(figure, figure.maxName(), "The greatest ")
                        .example(figure.isShare() ? 1 : EXAMPLE_MAX_COUNT));
            }
        }
        return operation;
    }

    private static Parameter describe(Figure figure, String name, String extreme) {
        return new QueryParameter()
                .name(name)
                .required(false)
                .description(extreme + figure.meaning() + ".")
                .schema(figure.isShare() ? new NumberSchema().format("double") : new IntegerSchema());
    }

    private static @Nullable Double bound(HttpServletRequest request, Figure figure, String name) {
        Class<? extends Number> type = figure.isShare() ? Double.class : Integer.class;
        Number bound = ExtraParameters.read(request, name, type);
        if (bound == null) {
            return null;
        }
        if (bound.doubleValue() < 0 || (figure.isShare() && bound.doubleValue() > 1)) {
            String range = figure.isShare() ? "a fraction from 0 to 1, such as 0.25 for 25%" : "0 or more";
            throw ApiException.invalid(name, name + " must be " + range + ", not " + bound + ".");
        }
        return bound.doubleValue();
    }
}
