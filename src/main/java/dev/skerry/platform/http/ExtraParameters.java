package dev.skerry.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A controller with a family of optional query parameters that is too regular to declare one by one. */
public interface ExtraParameters {

    /** The names that its calls accept beside those of their arguments. */
    List<String> extraNames();

    /** Reads one just as a declared parameter is read, or gives null if it is left out. */
    static <T> @Nullable T read(HttpServletRequest request, String name, Class<T> type) {
        Input input = new Input(name, type, Objects.requireNonNull(ParameterText.parserOf(type)), false, null);
        return type.cast(input.read(request.getParameter(name)));
    }
}
