package dev.skerry.platform.http;

import java.net.InetAddress;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.ApplicationListener;
import org.springframework.stereotype.Component;

/** Logs the addresses to open once the service is up. */
@Component
final class Welcome implements ApplicationListener<ApplicationReadyEvent> {
    private static final Logger LOG = LoggerFactory.getLogger(Welcome.class);

    private final ServerProperties server;

    Welcome(ServerProperties server) {
        this.server = server;
    }

    @Override
    public void onApplicationEvent(ApplicationReadyEvent ready) {
        InetAddress address = server.getAddress();
        boolean local = address == null || address.isAnyLocalAddress() || address.isLoopbackAddress();
        String origin = (server.getSsl() != null && server.getSsl().isEnabled() ? "https://" : "http://")
                + (local ? "localhost" : Objects.requireNonNull(address).getHostAddress())
                + ":" + ready.getApplicationContext().getEnvironment().getProperty("local.server.port");
        LOG.info("Map viewer:  {}/", origin);
        LOG.info("API browser: {}/swagger-ui.html", origin);
        LOG.info("A world:     {}{}/42", origin, ApiPaths.WORLDS);
    }
}
