package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.ShapeCodec;
import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Damaged run-length data is either refused or read as something well formed. */
class RunDecodersTest {

    private static final int TRIES = 10_000;
    private static final int TILES = 1024;

    private final Random random = new Random(1);

    @Test
    void shapes() {
        var shape = new Shape.Builder();
        for (int y = -20; y < 20; y++) {
            shape.add(y, -90 - random.nextInt(9), random.nextInt(9));
            shape.add(y, 20, 20 + random.nextInt(900));
        }
        fuzz(ShapeCodec.pack(shape.build()), bytes -> {
            Shape read = ShapeCodec.unpack(bytes);
            read.forEachRun((y, firstX, lastX) -> assertThat(firstX <= lastX).isTrue());
        });
    }

    @Test
    void terrain() {
        byte[] terrain = new byte[TILES];
        for (int at = 0; at < TILES; at += 1 + random.nextInt(40)) {
            Arrays.fill(terrain, at, TILES, (byte) random.nextInt(Terrain.ALL.size()));
        }
        fuzz(TerrainRuns.pack(terrain), bytes -> {
            byte[] read = TerrainRuns.unpack(bytes, TILES);
            Arrays.sort(read);
            assertThat(read[0]).isNotNegative();
            assertThat((int) read[TILES - 1]).isLessThan(Terrain.ALL.size());
        });
    }

    private void fuzz(byte[] intact, Consumer<byte[]> decodeAndCheck) {
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            try {
                decodeAndCheck.accept(damage(intact));
            } catch (IllegalArgumentException expected) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, TRIES);
    }

    private byte[] damage(byte[] intact) {
        byte[] bytes =
                Arrays.copyOf(intact, random.nextInt(8) == 0 ? 1 + random.nextInt(2 * intact.length) : intact.length);
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(3)) {
            case 0 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(Byte.SIZE)));
            case 1 -> bytes[at] = (byte) random.nextInt();
            default -> Arrays.fill(bytes, at, Math.min(bytes.length, at + random.nextInt(12)), (byte) -1);
        }
        return bytes;
    }
}
