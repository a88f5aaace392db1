package dev.skerry.world;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The settings under {@code skerry.sectors}.
 *
 * @param heapShare the part of the heap that cached sectors may fill
 * @param diskQuota how much of the database stored sectors may fill; 0 stores none
 * @param writeQueue how much memory the sectors that wait to be stored may hold
 */
@ConfigurationProperties("skerry.sectors")
record SectorSettings(
        @DefaultValue("0.15") double heapShare,
        @DefaultValue("1GB") DataSize diskQuota,
        @DefaultValue("8MB") DataSize writeQueue) {}
