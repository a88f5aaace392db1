package dev.skerry.platform.security;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.web.servlet.DelegatingFilterProxyRegistrationBean;
import org.springframework.security.config.BeanIds;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.filter.DelegatingFilterProxy;

/**
 * Sends requests through Spring Security, but for open calls with a plain path. Its firewall guards against a path that
 * two readers take differently, and there is only one way to take a path that decoding and normalising leave unchanged.
 */
@Component
final class SecurityEntry extends DelegatingFilterProxyRegistrationBean {
    private final Supplier<List<AccessRules>> features;

    /** Filters are made before most beans, so the rules are fetched on first use. */
    SecurityEntry(ObjectProvider<AccessRules> features) {
        super(BeanIds.SPRING_SECURITY_FILTER_CHAIN);
        this.features = SingletonSupplier.of(() -> features.stream().toList());
    }

    /** Whether any feature opens the call to all. */
    boolean isOpen(HttpServletRequest request) {
        for (AccessRules feature : features.get()) {
            if (feature.isOpen(request.getMethod(), request.getServletPath())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public DelegatingFilterProxy getFilter() {
        return new DelegatingFilterProxy(getTargetBeanName()) {
            @Override
            public void doFilter(ServletRequest anyRequest, ServletResponse response, FilterChain chain)
                    throws ServletException, IOException {
                HttpServletRequest request = (HttpServletRequest) anyRequest;
                if (request.getRequestURI().equals(request.getServletPath()) && isOpen(request)) {
                    chain.doFilter(request, response);
                } else {
                    super.doFilter(request, response, chain);
                }
            }

            @Override
            protected void initFilterBean() {
                // The chain does not exist yet when the server starts its filters. The first request finds it.
            }
        };
    }
}
