package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills the service during concurrent writes, {@code -Drounds} times over on one H2 file. */
class KillIT {

    private static final int ROUNDS = Integer.getInteger("rounds", 2);
    private static final int LONGEST_ROUND_MILLIS = 3000;

    @Test
    void noAcknowledgedWriteIsLostAndNoneIsHalfApplied(@TempDir Path folder) throws IOException {
        var random = new Random(Long.getLong("seed", 1));
        try (var node = new Node(folder).start()) {
            var workload = Workload.mixed(node.api());
            for (int round = 1; round <= ROUNDS; round++) {
                int before = workload.acknowledged();
                workload.start(node.api());
                Waiting.pause(Duration.ofMillis(random.nextInt(LONGEST_ROUND_MILLIS)));
                node.kill();
                assertThat(workload.stop()).isEmpty();
                assertThat(workload.acknowledged()).isGreaterThan(before);

                workload.check(node.start().api());
                System.out.printf(
                        "Kill %d: all %,d acknowledged writes are whole, in a file of %,d kB%n",
                        round, workload.acknowledged(), Files.size(node.databaseFile()) / 1000);
            }
        }
    }
}
