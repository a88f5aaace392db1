package stock;

import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.http.converter.autoconfigure.HttpMessageConvertersAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.servlet.autoconfigure.HttpEncodingAutoConfiguration;
import org.springframework.boot.servlet.autoconfigure.MultipartAutoConfiguration;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/**
 * The peer of the HTTP benchmarks: Spring Boot with the web starter alone, so no security and no metrics. It lives
 * outside Skerry's packages so that Skerry does not scan it.
 */
@RestController
@ImportAutoConfiguration({
    TomcatServletWebServerAutoConfiguration.class,
    DispatcherServletAutoConfiguration.class,
    WebMvcAutoConfiguration.class,
    ErrorMvcAutoConfiguration.class,
    HttpEncodingAutoConfiguration.class,
    MultipartAutoConfiguration.class,
    JacksonAutoConfiguration.class,
    HttpMessageConvertersAutoConfiguration.class
})
public class StockApplication {
    private volatile byte[] readyMade = {};

    public static void main(String[] args) {
        SpringApplication application = new SpringApplication(StockApplication.class);
        // Skerry's settings are left out, but for one that would otherwise make this peer reconnect and lose time.
        application.setDefaultProperties(Map.of(
                "spring.config.name", "none",
                "server.address", "127.0.0.1",
                "server.tomcat.max-keep-alive-requests", -1));
        application.run(args);
    }

    @GetMapping("/empty")
    String empty() {
        return "";
    }

    @PutMapping("/ready-made")
    void prepare(@RequestBody byte[] reply) {
        readyMade = reply;
    }

    @GetMapping("/ready-made")
    byte[] readyMade() {
        return readyMade;
    }
}
