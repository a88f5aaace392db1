package dev.skerry.platform.http;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.validation.Validator;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.json.JsonMapper;

/** Puts this package's parts into Spring MVC, ahead of the general ones that they stand in for. */
@Configuration(proxyBeanMethods = false)
@Order(Ordered.HIGHEST_PRECEDENCE)
class MvcConfiguration implements WebMvcConfigurer, WebMvcRegistrations {
    private final JsonMapper json;

    MvcConfiguration(JsonMapper json) {
        this.json = json;
    }

    /** No filter needs the request in a thread-local, and the dispatcher sets its own. */
    @Bean
    FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
        FilterRegistrationBean<RequestContextFilter> filter = new FilterRegistrationBean<>(new RequestContextFilter());
        filter.setEnabled(false);
        return filter;
    }

    /** Each call has one form of reply. Heeding Accept could only refuse a reply whose write is already done. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    /** Input is checked by named checks. Left to itself, Spring MVC would spend start-up time on Bean Validation. */
    @Override
    public Validator getValidator() {
        return Validator.forType(Void.class, (never, errors) -> {});
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new KnownParameters());
    }

    @Override
    public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new IndexedMappings();
    }

    @Override
    public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
        return new RequestMappingHandlerAdapter() {
            @Override
            public void afterPropertiesSet() {
                super.afterPropertiesSet();
                setArgumentResolvers(ahead(new StrictArguments(), getArgumentResolvers()));
                setReturnValueHandlers(ahead(new JsonReplies(json), getReturnValueHandlers()));
            }
        };
    }

    private static <T> List<T> ahead(T first, @Nullable List<T> others) {
        return Stream.concat(Stream.of(first), Objects.requireNonNull(others).stream())
                .toList();
    }
}
