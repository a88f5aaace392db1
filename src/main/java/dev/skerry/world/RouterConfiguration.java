package dev.skerry.world;

import dev.skerry.engine.route.Router;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Worlds and games share one {@link Router}, so its bounds on memory hold for the whole service. */
@Configuration(proxyBeanMethods = false)
class RouterConfiguration {

    @Bean
    Router router(@Value("${skerry.route-work-budget:" + Router.DEFAULT_WORK_BUDGET + "}") int workBudget) {
        return new Router(workBudget);
    }
}
