package dev.skerry.platform.http;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.FeatureId;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** Reads the text of a query or path parameter. Case and surrounding spaces do not matter; nothing else is guessed. */
public final class ParameterText {
    private static final Pattern PAIR = Pattern.compile("[\\[(]?([^,]*),([^,\\])]*)[\\])]?");

    private ParameterText() {}

    /** A parser that throws {@link IllegalArgumentException} on bad text, or null if the type is not a plain one. */
    static @Nullable Function<String, Object> parserOf(Class<?> declared) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(declared);
        if (type.isEnum()) {
            return choiceOf(type.getEnumConstants());
        }
        Map<Class<?>, Function<String, Object>> parsers = Map.of(
                String.class,
                text -> text,
                Long.class,
                Long::valueOf,
                Integer.class,
                Integer::valueOf,
                Double.class,
                ParameterText::finite,
                Boolean.class,
                choiceOf(new Object[] {true, false}),
                Point.class,
                ParameterText::point,
                SectorPos.class,
                text -> pair(text, (x, y) -> new SectorPos(Integer.parseInt(x), Integer.parseInt(y))),
                FeatureId.class,
                text -> FeatureId.parse(text).orElseThrow(IllegalArgumentException::new));
        return parsers.get(type);
    }

    /** Reads {@code x,y}, or throws {@link IllegalArgumentException}. */
    public static Point point(String text) {
        return pair(text, (x, y) -> new Point(Long.parseLong(x), Long.parseLong(y)));
    }

    private static Function<String, Object> choiceOf(Object[] choices) {
        return text -> {
            for (Object choice : choices) {
                if (choice.toString().equalsIgnoreCase(text)) {
                    return choice;
                }
            }
            throw new IllegalArgumentException();
        };
    }

    private static Double finite(String text) {
        double value = new BigDecimal(text).doubleValue();
        if (Double.isInfinite(value)) {
            throw new IllegalArgumentException();
        }
        return value;
    }

    private static <T> T pair(String text, BiFunction<String, String, T> join) {
        Matcher parts = PAIR.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException();
        }
        return join.apply(parts.group(1).strip(), parts.group(2).strip());
    }
}
