package dev.skerry.platform.http;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a record that a controller returns as JSON, with its length. There is no other form to negotiate, and the
 * length lets the server leave small replies uncompressed.
 */
final class JsonReplies implements HandlerMethodReturnValueHandler {
    private final JsonMapper json;

    JsonReplies(JsonMapper json) {
        this.json = json;
    }

    @Override
    public boolean supportsReturnType(MethodParameter returned) {
        return returned.getParameterType().isRecord();
    }

    @Override
    public void handleReturnValue(
            @Nullable Object reply, MethodParameter returned, ModelAndViewContainer model, NativeWebRequest request)
            throws IOException {
        model.setRequestHandled(true);
        byte[] body = json.writeValueAsBytes(reply);
        HttpServletResponse response = (HttpServletResponse) Objects.requireNonNull(request.getNativeResponse());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
