package dev.skerry.search;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code skerry.limits.search}.
 *
 * @param count the most seeds that one search may try
 * @param matches the most matches that one search may ask for
 * @param running how many searches may run at once
 */
@ConfigurationProperties("skerry.limits.search")
record SearchLimits(
        @DefaultValue("100000") int count,
        @DefaultValue("1000") int matches,
        @DefaultValue("8") int running) {}
