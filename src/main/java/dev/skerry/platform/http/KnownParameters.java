package dev.skerry.platform.http;

import dev.skerry.platform.error.ApiException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Refuses a query parameter that the call does not have, so that a typo never silently gives the default. */
final class KnownParameters implements HandlerInterceptor {
    private final Map<Method, List<String>> known = new ConcurrentHashMap<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() == null
                || !(handler instanceof HandlerMethod call)
                || !request.getServletPath().startsWith(ApiPaths.API)) {
            return true;
        }
        List<String> names = known.computeIfAbsent(call.getMethod(), method -> namesOf(call));
        for (Enumeration<String> given = request.getParameterNames(); given.hasMoreElements(); ) {
            String name = given.nextElement();
            if (!names.contains(name)) {
                String choices = names.isEmpty() ? "none" : String.join(", ", names);
                throw new ApiException(
                                HttpStatus.BAD_REQUEST,
                                "unknown_parameter",
                                "There is no parameter '" + name + "'. This call takes " + choices + ".")
                        .at(name);
            }
            if (request.getParameterValues(name).length > 1) {
                throw ApiException.invalid(name, name + " is given more than once.");
            }
        }
        return true;
    }

    private static List<String> namesOf(HandlerMethod call) {
        List<String> extra = call.getBean() instanceof ExtraParameters family ? family.extraNames() : List.of();
        Stream<String> declared = Arrays.stream(call.getMethodParameters())
                .flatMap(parameter -> StrictArguments.queryNames(parameter).stream());
        return Stream.concat(declared, extra.stream()).toList();
    }
}
