package dev.skerry.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.MultiPolygon;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.valid.IsValidOp;

class OutlinesTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private final Outlines outlines = new Outlines(Bounds.ofSize(0, 0, 4, 4));

    @Test
    void aLakeThatTouchesTheSeaAtACornerIsAHole() {
        List<Polygon> polygons = outlines.polygons(shape("###", "#.#", "##."));

        assertThat(polygons)
                .map(Polygon::toText)
                .containsExactly("POLYGON ((0 0, 0 3, 2 3, 2 2, 3 2, 3 0, 0 0), (1 1, 2 1, 2 2, 1 2, 1 1))");
    }

    @Test
    void tilesThatTouchOnlyDiagonallyArePiecesOfTheirOwn() {
        assertThat(outlines.polygons(shape("#.", ".#")))
                .map(Polygon::toText)
                .containsExactly("POLYGON ((0 0, 0 1, 1 1, 1 0, 0 0))", "POLYGON ((1 1, 1 2, 2 2, 2 1, 1 1))");
    }

    @Test
    void polygonsAreValidAndCoverExactlyTheTilesInTheRectangle() {
        int holes = 0;
        for (int seed = 0; seed < 300; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Bounds field = Bounds.ofSize(random.nextLong(-1L << 40, 1L << 40), random.nextInt(-20, 5), 18, 18);
            Shape shape = noise(field, random);
            Bounds area = Bounds.ofSize(
                    field.minX() + random.nextInt(-3, 9),
                    field.minY() + random.nextInt(-3, 9),
                    random.nextInt(1, 24),
                    random.nextInt(1, 24));

            List<Polygon> polygons = new Outlines(area).polygons(shape);

            MultiPolygon all = GEOMETRY.createMultiPolygon(polygons.toArray(Polygon[]::new));
            assertThat(new IsValidOp(all).getValidationError())
                    .as("seed %d", seed)
                    .isNull();
            Shape covered = covered(all, area);
            assertThat(covered).as("seed %d", seed).isEqualTo(tiles(area, shape::contains));
            assertThat(all.getArea()).isEqualTo(covered.area());
            holes += polygons.stream().mapToInt(Polygon::getNumInteriorRing).sum();
        }
        assertThat(holes).isGreaterThan(300);
    }

    @Test
    void aLineKeepsOnlyItsEndsAndBends() {
        assertThat(lines(0, 0, 1, 0, 2, 0, 3, 1, 3, 2, 3, 3))
                .containsExactly("LINESTRING (0.5 0.5, 2.5 0.5, 3.5 1.5, 3.5 3.5)");
    }

    @Test
    void aLineThatLeavesAndComesBackIsCutAtTheBorder() {
        assertThat(lines(2, 0, 3, 0, 4, 0, 4, 1, 3, 2, 2, 3, 1, 4))
                .containsExactly("LINESTRING (2.5 0.5, 4 0.5)", "LINESTRING (4 2, 2 4)");
    }

    @Test
    void aPathOfOneTileOrOutsideTheRectangleGivesNoLine() {
        assertThat(lines(1, 1)).isEmpty();
        assertThat(lines(3, -1, 4, 0)).isEmpty();
    }

    private List<String> lines(int... xy) {
        Point[] path = new Point[xy.length / 2];
        Arrays.setAll(path, i -> new Point(xy[2 * i], xy[2 * i + 1]));
        return outlines.lines(List.of(path)).stream()
                .map(line -> GEOMETRY.createLineString(line).toText())
                .toList();
    }

    private static Shape shape(String... rows) {
        return tiles(
                Bounds.ofSize(0, 0, rows[0].length(), rows.length),
                tile -> rows[(int) tile.y()].charAt((int) tile.x()) == '#');
    }

    private static Shape noise(Bounds field, SplittableRandom random) {
        double share = random.nextDouble(0.3, 0.95);
        return tiles(field, tile -> random.nextDouble() < share);
    }

    private static Shape covered(MultiPolygon polygons, Bounds area) {
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(polygons);
        return tiles(area, tile -> {
            Coordinate middle =
                    new Coordinate((int) (tile.x() - area.minX()) + 0.5, (int) (tile.y() - area.minY()) + 0.5);
            return locator.locate(middle) == Location.INTERIOR;
        });
    }

    private static Shape tiles(Bounds area, Predicate<Point> held) {
        Shape.Builder shape = new Shape.Builder();
        for (long y = area.minY(); y <= area.maxY(); y++) {
            for (long x = area.minX(); x <= area.maxX(); x++) {
                if (held.test(new Point(x, y))) {
                    shape.add(y, x, x);
                }
            }
        }
        return shape.build();
    }
}
