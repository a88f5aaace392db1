package dev.skerry.platform.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.platform.error.ApiException;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GateTest {
    private static final long EVERYTHING = Long.MAX_VALUE;

    private static Gate gate(int queue, Duration patience) {
        return new Gate(new GateSettings(0.25, 0.1, 2, queue, patience), new SimpleMeterRegistry());
    }

    private static <T> CompletableFuture<T> elsewhere(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    private static void assertRefused(Supplier<?> work) {
        assertThatThrownBy(elsewhere(work)::join)
                .cause()
                .isInstanceOfSatisfying(
                        ApiException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo("overloaded"));
    }

    @Test
    void lightJobsAreBoundedBySlotsAndAFullQueueRefusesAtOnce() {
        Gate gate = gate(0, Duration.ofDays(1));

        gate.run(
                0,
                () -> elsewhere(() -> gate.run(0, () -> {
                            assertRefused(() -> gate.run(0, () -> "third"));
                            return "second";
                        }))
                        .join());

        assertThat(gate.run(EVERYTHING, () -> "all was given back")).isNotNull();
    }

    @Test
    void aHeavyJobKeepsOthersOutUntilTheirPatienceEnds() {
        Gate gate = gate(8, Duration.ofMillis(20));
        Gate.Pass heavy = gate.enter(EVERYTHING);

        assertRefused(() -> gate.run(0, () -> "light"));
        heavy.close();
        assertThat(elsewhere(() -> gate.run(0, () -> "light")).join()).isEqualTo("light");
    }

    @Test
    void jobsThatEnterAgainTakeTurnsAndNeverDeadlock() {
        Gate gate = gate(16, Duration.ofSeconds(30));
        AtomicInteger overdrawn = new AtomicInteger();
        Supplier<Integer> inner = () -> {
            int together = overdrawn.incrementAndGet();
            LockSupport.parkNanos(2_000_000);
            overdrawn.decrementAndGet();
            return together;
        };
        List<CompletableFuture<Integer>> jobs = Stream.generate(() ->
                        elsewhere(() -> gate.run(0, () -> gate.run(EVERYTHING, () -> gate.run(EVERYTHING, inner)))))
                .limit(12)
                .toList();

        assertThat(jobs).allSatisfy(job -> assertThat(job.join()).isEqualTo(1));
    }

    @Test
    void workThatQueuesOnceKeepsItsPlaceFromItsFirstHeavyPart() {
        Gate gate = gate(0, Duration.ZERO);
        Supplier<String> other = () -> gate.run(0, () -> "other");

        gate.queueOnce(() -> {
            assertThat(elsewhere(other).join()).isEqualTo("other");
            gate.run(EVERYTHING, () -> "first part");
            assertRefused(other);
            return gate.run(EVERYTHING, () -> "second part");
        });

        assertThat(gate.isEntered()).isFalse();
        assertThat(elsewhere(() -> gate.run(EVERYTHING, other)).join()).isEqualTo("other");
    }

    @Test
    void aSlowClientHoldsUpLargeRepliesOnly() {
        Gate gate = gate(0, Duration.ZERO);
        Gate.Pass slow = gate.holdReply(EVERYTHING);

        assertRefused(() -> gate.holdReply(1 << 20));
        gate.holdReply(1_000).close();
        assertThat(gate.run(EVERYTHING, () -> "work goes on")).isNotNull();
        slow.close();
    }
}
