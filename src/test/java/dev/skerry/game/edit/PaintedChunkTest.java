package dev.skerry.game.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaintedChunkTest {

    private final Random random = new Random(1);

    @Test
    void anyPaintComesBackFromRunsNoLongerThanItself() {
        for (int round = 0; round < 200; round++) {
            byte[] tiles = randomTiles();

            String runs = PaintedChunk.of(tiles).runs();

            assertThat(PaintedChunk.parse(runs).tiles()).isEqualTo(tiles);
            assertThat(runs.length()).isLessThanOrEqualTo(PaintedChunk.TILES);
        }
    }

    @Test
    void damagedRunsAreRefusedOrStillHoldOnlyTerrain() {
        String characters = "0123456789ano_A- é";
        int refused = 0;
        for (int round = 0; round < 2_000; round++) {
            StringBuilder runs =
                    new StringBuilder(PaintedChunk.of(randomTiles()).runs());
            int place = random.nextInt(runs.length());
            runs.replace(
                    place,
                    place + random.nextInt(2),
                    String.valueOf(characters.charAt(random.nextInt(characters.length())))
                            .repeat(random.nextInt(12)));
            try {
                byte[] tiles = PaintedChunk.parse(runs.toString()).tiles();
                assertThat(IntStream.range(0, tiles.length).allMatch(i -> tiles[i] >= -1 && tiles[i] <= 13))
                        .isTrue();
            } catch (IllegalArgumentException fault) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1_000, 1_999);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4095a", "4097a", "4096a1", "4096a0", "04096a", "4096o", "4294971392a", "4096"})
    void runsMustHoldExactlyOneChunk(String runs) {
        assertThatThrownBy(() -> PaintedChunk.parse(runs)).isInstanceOf(IllegalArgumentException.class);
    }

    private byte[] randomTiles() {
        byte[] tiles = new byte[PaintedChunk.TILES];
        int longest = 1 << random.nextInt(13);
        for (int start = 0, end; start < tiles.length; start = end) {
            end = Math.min(tiles.length, start + 1 + random.nextInt(longest));
            Arrays.fill(tiles, start, end, (byte) random.nextInt(-1, Terrain.ALL.size()));
        }
        return tiles;
    }
}
