package dev.skerry.platform.limit;

import dev.skerry.platform.error.ApiException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Refuses an oversized body: at once if it states its length, else on reading past the limit. */
@ControllerAdvice
final class BodyLimit extends RequestBodyAdviceAdapter {
    private final Limits limits;

    BodyLimit(Limits limits) {
        this.limits = limits;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        long limit = (parameter.hasParameterAnnotation(LargeBody.class) ? limits.largeBodySize() : limits.bodySize())
                .toBytes();
        requireAtMost(limit, message.getHeaders().getContentLength());
        InputStream body = new Counted(message.getBody(), limit);
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return body;
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }

    private static void requireAtMost(long limit, long length) {
        if (length > limit) {
            throw new ApiException(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "body_too_large",
                    "The body of this call may have at most " + limit + " bytes.");
        }
    }

    private static final class Counted extends FilterInputStream {
        private final long limit;
        private long length;

        Counted(InputStream body, long limit) {
            super(body);
            this.limit = limit;
        }

        @Override
        public int read() throws IOException {
            int value = super.read();
            count(value < 0 ? 0 : 1);
            return value;
        }

        @Override
        public int read(byte[] buffer, int offset, int room) throws IOException {
            int read = super.read(buffer, offset, room);
            count(Math.max(0, read));
            return read;
        }

        private void count(int read) {
            length += read;
            requireAtMost(limit, length);
        }
    }
}
