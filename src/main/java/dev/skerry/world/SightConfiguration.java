package dev.skerry.world;

import dev.skerry.engine.sight.Sight;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.unit.DataSize;

/** Worlds and games share one {@link Sight}, and so the octree of every zone that a game has not edited. */
@Configuration(proxyBeanMethods = false)
class SightConfiguration {

    @Bean
    Sight sight(@Value("${skerry.octree-cache:8MB}") DataSize cacheSize) {
        return new Sight(cacheSize.toBytes());
    }
}
