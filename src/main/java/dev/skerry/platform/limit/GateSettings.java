package dev.skerry.platform.limit;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code skerry.gate}.
 *
 * @param heapShare the part of the heap that admitted work may use at once
 * @param replyShare the part of the heap that large replies and parsed bodies may hold
 * @param slots how many jobs run at once, by default one for each core and at least two
 * @param queue how many jobs may wait
 * @param patience how long a job waits before it is refused
 */
@ConfigurationProperties("skerry.gate")
record GateSettings(
        @DefaultValue("0.25") double heapShare,
        @DefaultValue("0.1") double replyShare,
        @Nullable Integer slots,
        @DefaultValue("96") int queue,
        @DefaultValue("10s") Duration patience) {

    int slotCount() {
        return slots == null ? Math.max(2, Runtime.getRuntime().availableProcessors()) : slots;
    }
}
