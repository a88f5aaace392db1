package dev.skerry.platform.database;

import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.DatabaseDriver;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.PropertySource;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Uses the database that {@code spring.datasource.url} names, or else a file under {@code skerry.data-dir}. */
@Configuration(proxyBeanMethods = false)
@PropertySource("classpath:database.properties")
class DatabaseConfiguration {

    private static final Logger log = LoggerFactory.getLogger(DatabaseConfiguration.class);

    @Bean
    @Conditional(NoUrl.class)
    EmbeddedDatabase embeddedDatabase(@Value("${skerry.data-dir}") String folder) {
        var database = new EmbeddedDatabase(Path.of(folder));
        log.info("Data is kept in {}", database.file());
        return database;
    }

    @Bean
    DatabaseDriver databaseDriver(JdbcConnectionDetails details) {
        return DatabaseDriver.fromJdbcUrl(details.getJdbcUrl());
    }

    /** Flyway writes outside {@link Transactions}, so on H2 its changes are safe only after the next write. */
    @Bean
    SmartInitializingSingleton migrationsToDisk(Transactions transactions) {
        return () -> transactions.run(() -> {});
    }

    static final class NoUrl implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return !context.getEnvironment().containsProperty("spring.datasource.url");
        }
    }
}
