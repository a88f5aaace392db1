package dev.skerry.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.GoldenFingerprints.Pin;
import dev.skerry.testing.Command;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A failure here means that released worlds have changed. Mend the code, never the fingerprints. */
class GoldenFingerprintsTest {
    private static final int THREADS = 8;

    @Test
    void holdInAnyOrderAndFromManyThreads() throws Exception {
        List<Pin> pins = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            pins.addAll(GoldenFingerprints.pins());
        }
        Collections.shuffle(pins, new Random(1));
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<String>> built = threads.invokeAll(
                    pins.stream().<Callable<String>>map(pin -> pin::actual).toList());
            for (int i = 0; i < pins.size(); i++) {
                assertThat(built.get(i).get())
                        .as("%s", pins.get(i))
                        .isEqualTo(pins.get(i).fingerprint());
            }
        } finally {
            threads.shutdown();
        }
    }

    /** A JVM on another CPU has no such AVX flag, and ignores it. */
    @ParameterizedTest
    @ValueSource(strings = {"-Xint", "-XX:UseAVX=0"})
    void holdWithoutTheCompilerAndWithoutWideVectors(String flag) {
        String output = Command.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        flag,
                        "-cp",
                        System.getProperty("java.class.path"),
                        GoldenFingerprints.class.getName())
                .output();

        assertThat(output.lines())
                .containsSequence(
                        GoldenFingerprints.pins().stream().map(Pin::fingerprint).toList());
    }
}
