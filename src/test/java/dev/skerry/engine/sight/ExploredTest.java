package dev.skerry.engine.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Checks masks against plain sets of points, across chunk borders and at negative coordinates. */
class ExploredTest {

    private final Random random = new Random(1);

    @Test
    void setOperationsEqualThoseOnPlainSets() {
        for (int round = 0; round < 100; round++) {
            Shape first = randomShape();
            Shape second = randomShape();
            Explored a = Explored.of(first);
            Explored b = Explored.of(second);
            Bounds area = Bounds.ofSize(random.nextInt(-100, 20), random.nextInt(-70, 20), random.nextInt(1, 200), 70);
            Set<Point> union = points(first, tile -> true);
            union.addAll(points(second, tile -> true));

            assertThat(a.shape()).isEqualTo(first);
            assertThat(a.tileCount()).isEqualTo(first.area());
            assertThat(points(a.union(b).shape(), tile -> true).equals(union)).isTrue();
            assertSame(a.minus(b), points(first, tile -> !second.contains(tile)));
            assertSame(a.intersection(b), points(first, second::contains));
            assertSame(a.within(area), points(first, area::contains));
            Shape inArea = a.within(area).shape();
            assertThat(a.boundsWithin(area)).isEqualTo(inArea.isEmpty() ? null : inArea.bounds());
            assertSame(a.intersection(b), points(first, b::contains));
        }
    }

    @Test
    void aMaskComesBackFromItsBytes() {
        Explored mask = Explored.of(randomShape());
        Explored.Builder copy = new Explored.Builder();
        mask.chunks().forEach(chunk -> copy.put(chunk, mask.bytes(chunk)));

        assertThat(copy.build().shape()).isEqualTo(mask.shape());
    }

    @Test
    void bytesHoldTilesInReadingOrderLowestBitFirst() {
        byte[] expected = new byte[Explored.CHUNK_BYTES];
        expected[2 * 8 + 1] = 0b10;

        assertThat(single(9, 2).bytes(new ChunkPos(0, 0))).isEqualTo(expected);
    }

    @Test
    void checksumsAddUpAndTellTilesApart() {
        Explored a = Explored.of(randomShape());
        Explored b = Explored.of(randomShape()).minus(a);
        assertThat(a.union(b).checksum()).isEqualTo(a.checksum() + b.checksum());

        Set<Long> checksums = new HashSet<>();
        for (int y = -70; y < 70; y++) {
            for (int x = -70; x < 70; x++) {
                checksums.add(single(x, y).checksum());
            }
        }
        assertThat(checksums.size()).isEqualTo(140 * 140);
    }

    private static Explored single(long x, long y) {
        Shape.Builder shape = new Shape.Builder();
        shape.add(y, x, x);
        return Explored.of(shape.build());
    }

    private Shape randomShape() {
        Shape.Builder shape = new Shape.Builder();
        for (int y = -70; y < 70; y += random.nextInt(1, 16)) {
            for (int x = random.nextInt(-140, 0); x < 140; x += random.nextInt(1, 60)) {
                int first = x;
                x += random.nextInt(random.nextBoolean() ? 3 : 140);
                shape.add(y, first, x);
            }
        }
        return shape.build();
    }

    private static void assertSame(Explored mask, Set<Point> expected) {
        assertThat(points(mask.shape(), tile -> true).equals(expected)).isTrue();
        assertThat(mask.chunkCount())
                .isEqualTo(expected.stream()
                        .map(tile -> ChunkPos.containing(tile.x(), tile.y()))
                        .collect(Collectors.toSet())
                        .size());
    }

    private static Set<Point> points(Shape shape, Predicate<Point> filter) {
        Set<Point> points = new HashSet<>();
        shape.forEachRun((y, firstX, lastX) -> {
            for (long x = firstX; x <= lastX; x++) {
                points.add(new Point(x, y));
            }
        });
        points.removeIf(filter.negate());
        return points;
    }
}
