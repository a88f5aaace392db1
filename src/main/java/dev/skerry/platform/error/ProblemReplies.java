package dev.skerry.platform.error;

import dev.skerry.platform.http.CommonHeaders;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.databind.json.JsonMapper;

/** The one place that writes a problem, whether a controller, a filter or the server itself refused the request. */
@Component
public final class ProblemReplies implements HandlerExceptionResolver, Ordered {
    private final JsonMapper json;

    ProblemReplies(JsonMapper json) {
        this.json = json;
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (response.isCommitted()) {
            // The server refuses a body that it cannot read by itself. Any other failure is passed on, which makes it
            // drop the connection, so that half a reply never looks whole.
            boolean refused = response.getStatus() >= HttpStatus.BAD_REQUEST.value();
            return refused || DisconnectedClientHelper.isClientDisconnectedException(failure)
                    ? new ModelAndView()
                    : null;
        }
        response.reset();
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        write(Failures.explain(failure), response);
        return new ModelAndView();
    }

    /** Makes the refusal the whole reply. */
    public void write(ApiException refusal, HttpServletResponse response) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(refusal.status(), refusal.getMessage());
        problem.setProperty("code", refusal.code());
        if (refusal.field() != null) {
            problem.setProperty("field", refusal.field());
        }
        Duration wait = refusal.retryDelay();
        if (wait != null) {
            response.setHeader(
                    HttpHeaders.RETRY_AFTER, Long.toString(wait.plusMillis(999).toSeconds()));
        }
        if (refusal.status() == HttpStatus.UNAUTHORIZED) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        CommonHeaders.set(response);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        response.setStatus(refusal.status().value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        try {
            response.getOutputStream().write(json.writeValueAsBytes(problem));
        } catch (IOException clientLeft) {
            // Nobody is there to tell.
        }
    }
}
