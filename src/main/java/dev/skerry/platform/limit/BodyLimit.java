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
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/**
 * Refuses an oversized body: at once if it states its length, else on reading past the limit. Any but a small one also
 * waits for the memory that it takes when parsed. A {@link LargeBody} is spooled by its call, which sees to that itself.
 */
@ControllerAdvice
final class BodyLimit extends RequestBodyAdviceAdapter {
    private static final int SMALL_BODY_BYTES = 16 * 1024;

    /** The six bytes of "[0,0]," become an object of 32 and its place in a list. */
    private static final int HEAP_PER_BYTE = 8;

    private final Limits limits;
    private final Gate gate;

    BodyLimit(Limits limits, Gate gate) {
        this.limits = limits;
        this.gate = gate;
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
        boolean large = parameter.hasParameterAnnotation(LargeBody.class);
        long limit = (large ? limits.largeBodySize() : limits.bodySize()).toBytes();
        long stated = message.getHeaders().getContentLength();
        requireAtMost(limit, stated);
        InputStream body =
                new Counted(message.getBody(), limit, large ? () -> {} : () -> holdMemory(stated < 0 ? limit : stated));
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

    private void holdMemory(long length) {
        Gate.Pass pass = gate.holdReply(length * HEAP_PER_BYTE);
        RequestContextHolder.currentRequestAttributes()
                .registerDestructionCallback(BodyLimit.class.getName(), pass::close, RequestAttributes.SCOPE_REQUEST);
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
        private final Runnable whenNotSmall;
        private long length;

        Counted(InputStream body, long limit, Runnable whenNotSmall) {
            super(body);
            this.limit = limit;
            this.whenNotSmall = whenNotSmall;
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
            if (length <= SMALL_BODY_BYTES && length + read > SMALL_BODY_BYTES) {
                whenNotSmall.run();
            }
            length += read;
            requireAtMost(limit, length);
        }
    }
}
