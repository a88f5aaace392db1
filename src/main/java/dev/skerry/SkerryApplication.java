package dev.skerry;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class SkerryApplication {
    private SkerryApplication() {}

    public static void main(String[] args) {
        SpringApplication.run(SkerryApplication.class, args);
    }
}
