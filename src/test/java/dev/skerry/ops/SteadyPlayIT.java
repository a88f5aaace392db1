package dev.skerry.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moves and paints as fast as it can for {@code -Dseconds}, and watches the H2 file. */
class SteadyPlayIT {

    private static final Duration LENGTH = Duration.ofSeconds(Integer.getInteger("seconds", 20));

    /**
     * Each save appends about 40 kB unless it reuses space. The file takes a minute to settle, and after that even a slow
     * leak must show.
     */
    private static final long LARGEST_GROWTH_PER_WRITE = LENGTH.toMinutes() < 2 ? 15_000 : 100;

    @Test
    void theFileReusesItsSpace(@TempDir Path folder) {
        try (var node = new Node(folder).atFullSpeed().start()) {
            var api = node.api();
            var workload = new Workload(List.of(
                    new Scribe.Walker(api), new Scribe.Walker(api), new Scribe.Walker(api), new Scribe.Painter(api)));
            workload.start(api);
            Sample half = sampleHalf(workload, node);
            Sample end = sampleHalf(workload, node);
            assertThat(workload.stop()).isEmpty();
            workload.check(api);
            assertThat(end.bytes() - half.bytes())
                    .isLessThan((end.writes() - half.writes()) * LARGEST_GROWTH_PER_WRITE);
        }
    }

    private record Sample(long writes, long bytes) {}

    private static Sample sampleHalf(Workload workload, Node node) {
        Waiting.pause(LENGTH.dividedBy(2));
        var sample =
                new Sample(workload.acknowledged(), node.databaseFile().toFile().length());
        System.out.printf("After %,d writes the file holds %,d kB%n", sample.writes(), sample.bytes() / 1000);
        return sample;
    }
}
