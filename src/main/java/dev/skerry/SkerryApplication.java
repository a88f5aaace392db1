package dev.skerry;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
public class SkerryApplication {
    private SkerryApplication() {}

    public static void main(String[] args) {
        SpringApplication.run(SkerryApplication.class, args);
    }
}
