package dev.skerry.engine.noise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FractalNoiseTest {
    /** A sample's place in the finest lattice is a float, good to about this much. */
    private static final double TOLERANCE = 1e-4;

    @Test
    void sweepingRowsGivesWhatPerlinGivesTileByTile() {
        IntStream.range(0, 1_000).parallel().forEach(seed -> {
            Rng rng = Rng.of("noise " + seed);
            int size = seed % 100 == 0 ? 512 : 1 + rng.nextInt(64);
            FractalNoise noise =
                    new FractalNoise(rng, rng.nextFloat(1, 9), 1 + rng.nextInt(6), rng.nextFloat(0.4f, 0.7f));
            float[][] rows = new float[size][size];
            rows[0][0] = Float.NaN;

            float max = noise.fill(rows);

            double worst = 0;
            float greatest = Float.NEGATIVE_INFINITY;
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    worst = Math.max(worst, Math.abs(rows[y][x] - plain(noise, (x + 0.5) / size, (y + 0.5) / size)));
                    greatest = Math.max(greatest, rows[y][x]);
                }
            }
            assertThat(worst).as("seed %d", seed).isLessThan(TOLERANCE);
            assertThat(max).as("seed %d", seed).isEqualTo(greatest);
        });
    }

    @Test
    void aForkDoesNotDependOnWhatWasDrawnBefore() {
        Rng used = Rng.of("42");
        used.nextLong();

        assertThat(used.fork("towns").nextLong())
                .isEqualTo(Rng.of("42").fork("towns").nextLong())
                .isNotEqualTo(Rng.of("42").fork("rivers").nextLong());
    }

    private static double plain(FractalNoise noise, double x, double y) {
        double sum = 0;
        for (Octave octave : noise.octaves()) {
            sum += perlin(octave, octave.offsetX() + x * octave.periods(), octave.offsetY() + y * octave.periods());
        }
        return sum;
    }

    private static double perlin(Octave octave, double x, double y) {
        double sum = 0;
        for (int row = (int) y; row <= (int) y + 1; row++) {
            for (int column = (int) x; column <= (int) x + 1; column++) {
                int direction = octave.direction(column, row);
                double dot = octave.gradientX(direction) * (x - column) + octave.gradientY(direction) * (y - row);
                sum += dot * smoother(1 - Math.abs(x - column)) * smoother(1 - Math.abs(y - row));
            }
        }
        return sum;
    }

    private static double smoother(double t) {
        return t * t * t * (10 - 15 * t + 6 * t * t);
    }
}
