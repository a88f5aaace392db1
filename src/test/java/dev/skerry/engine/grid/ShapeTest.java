package dev.skerry.engine.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private static final Bounds WORLD = Bounds.ofWorld(2048);

    @Property(tries = 300, seed = "1")
    void holdsExactlyItsTilesAlsoWhenPackedAndUnpacked(@ForAll long seed) {
        Random random = new Random(seed);
        Bounds area = randomArea(random);
        Set<Point> tiles = randomTiles(area, random);

        Shape shape = shapeOf(tiles);

        List<Point> visited = new ArrayList<>();
        shape.forEachRun((y, firstX, lastX) -> {
            assertThat(tiles.contains(new Point(firstX - 1, y)) || tiles.contains(new Point(lastX + 1, y)))
                    .isFalse();
            for (long x = firstX; x <= lastX; x++) {
                visited.add(new Point(x, y));
            }
        });
        assertThat(visited).isEqualTo(List.copyOf(tiles));
        assertThat(tilesOf(area.grow(1)).stream().filter(shape::contains).toList())
                .isEqualTo(visited);
        assertThat(shape.area()).isEqualTo(tiles.size());
        assertThat(ShapeCodec.unpack(ShapeCodec.pack(shape))).isEqualTo(shape);
    }

    @Test
    void keepsTheLastRowOneTileRunsAndTheWidestRun() {
        Shape.Builder builder = new Shape.Builder();
        builder.add(-1, 0, 65_535);
        builder.add(2, 65_535, 65_535);
        builder.add(9, 4, 4);

        Shape shape = builder.build();

        assertThat(shape).hasToString("Shape[-1:0..65535 2:65535..65535 9:4..4]");
        assertThat(shape.bounds()).isEqualTo(new Bounds(0, -1, 65_535, 9));
        assertThat(shape.runCount()).isEqualTo(3);
    }

    @Test
    void readsTheStoredFormat() {
        // Top row 7, two rows; two runs 3..9 and 14..14; then one run fewer, its ends moved by 1 and -1.
        Shape shape = ShapeCodec.unpack(HexFormat.of().parseHex("e1446c1a101210"));

        assertThat(shape).hasToString("Shape[7:3..9 7:14..14 8:4..8]");
    }

    @Test
    void refusesRunsOutOfOrder() {
        Shape.Builder builder = new Shape.Builder();
        builder.add(0, 5, 9);

        assertThatIllegalArgumentException().isThrownBy(() -> builder.add(0, 9, 12));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.add(-1, 20, 22));
    }

    @Property(tries = 300, seed = "2")
    void damagedBytesAreRefusedOrReadAsSomeShape(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] packed = ShapeCodec.pack(shapeOf(randomTiles(randomArea(random), random)));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCodec.unpack(Arrays.copyOf(packed, random.nextInt(packed.length))));
        for (int i = 0; i < 20; i++) {
            packed[random.nextInt(packed.length)] = (byte) random.nextInt();
            Throwable thrown = catchThrowable(() -> ShapeCodec.unpack(packed));
            assertThat(thrown == null || thrown instanceof IllegalArgumentException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }

    private static Bounds randomArea(Random random) {
        List<Long> starts = List.of(-20L, 0L, WORLD.minX(), WORLD.maxX() - 400);
        return Bounds.ofSize(
                starts.get(random.nextInt(4)),
                starts.get(random.nextInt(4)),
                1 + random.nextInt(400),
                1 + random.nextInt(12));
    }

    /** Runs and gaps of any length from one tile to several rows. */
    private static Set<Point> randomTiles(Bounds area, Random random) {
        int meanLength = 1 << random.nextInt(11);
        Set<Point> tiles = new LinkedHashSet<>();
        boolean inside = random.nextBoolean();
        for (Point tile : tilesOf(area)) {
            inside ^= random.nextInt(meanLength) == 0;
            if (inside) {
                tiles.add(tile);
            }
        }
        return tiles;
    }

    private static List<Point> tilesOf(Bounds area) {
        List<Point> tiles = new ArrayList<>();
        for (long y = area.minY(); y <= area.maxY(); y++) {
            for (long x = area.minX(); x <= area.maxX(); x++) {
                tiles.add(new Point(x, y));
            }
        }
        return tiles;
    }

    private static Shape shapeOf(Set<Point> tiles) {
        Shape.Builder builder = new Shape.Builder();
        tiles.forEach(tile -> builder.add(tile.y(), tile.x(), tile.x()));
        return builder.build();
    }
}
