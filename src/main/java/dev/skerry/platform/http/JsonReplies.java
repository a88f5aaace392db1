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
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a record that a controller returns straight into the server's buffer as JSON, with no form to negotiate.
 * Nothing is flushed, so the server knows the length of a small reply and leaves it uncompressed.
 */
final class JsonReplies implements HandlerMethodReturnValueHandler {
    private final ObjectWriter json;

    JsonReplies(JsonMapper json) {
        this.json = json.writer()
                .withoutFeatures(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM);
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
        HttpServletResponse response = (HttpServletResponse) Objects.requireNonNull(request.getNativeResponse());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        json.writeValue(response.getOutputStream(), reply);
    }
}
