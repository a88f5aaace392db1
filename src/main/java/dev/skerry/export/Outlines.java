package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateXY;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/**
 * Turns sets of tiles into polygons and paths into lines, cut to a rectangle. Coordinates count from the rectangle's
 * corner with y growing south, so its first tile spans 0 to 1 on both axes.
 */
final class Outlines {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private final Bounds area;

    Outlines(Bounds area) {
        this.area = area;
    }

    /**
     * One valid polygon for each 4-connected piece of the shape, its shell clockwise as numbers go. Sides end wherever
     * two tiles touch only diagonally, so the polygonizer has a node there and never lets a ring touch itself.
     */
    List<Polygon> polygons(Shape shape) {
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.setCheckRingsValid(false);
        addSides(runEnds(shape), polygonizer);
        List<Polygon> polygons = new ArrayList<>();
        for (Object face : (Collection<?>) polygonizer.getPolygons()) {
            Polygon polygon = (Polygon) face;
            polygon.normalize();
            // Holes come back as faces too. A normal ring starts at the top of its westmost side, on a tile of the
            // face.
            Coordinate start = polygon.getCoordinate();
            if (shape.contains(area.minX() + (long) start.x, area.minY() + (long) start.y)) {
                polygons.add(polygon);
            }
        }
        polygons.sort(Comparator.comparing(Polygon::getCoordinate));
        return polygons;
    }

    Polygon rectangle(Bounds tiles) {
        Envelope envelope = new Envelope(
                corner(tiles.minX() - area.minX(), tiles.minY() - area.minY()),
                corner(tiles.maxX() + 1 - area.minX(), tiles.maxY() + 1 - area.minY()));
        return (Polygon) GEOMETRY.toGeometry(envelope);
    }

    /** For each grid line between two rows, the x at which each run of either row starts or ends. */
    private SortedMap<Long, List<Long>> runEnds(Shape shape) {
        SortedMap<Long, List<Long>> lines = new TreeMap<>();
        shape.forEachRun((y, firstX, lastX) -> {
            long west = Math.max(firstX, area.minX());
            long east = Math.min(lastX, area.maxX()) + 1;
            if (west < east && area.contains(west, y)) {
                for (long line = y; line <= y + 1; line++) {
                    lines.computeIfAbsent(line - area.minY(), key -> new ArrayList<>())
                            .addAll(List.of(west - area.minX(), east - area.minX()));
                }
            }
        });
        return lines;
    }

    /**
     * Sorted and taken in pairs, a line's ends mark where just one of its two rows is covered: the level sides. Their
     * corners, taken in pairs down each column, are the upright sides.
     */
    private static void addSides(SortedMap<Long, List<Long>> runEnds, Polygonizer polygonizer) {
        Map<Double, Coordinate> loneCorners = new HashMap<>();
        runEnds.forEach((y, ends) -> {
            ends.sort(null);
            for (int i = 0; i < ends.size(); i += 2) {
                Coordinate[] level = {corner(ends.get(i), y), corner(ends.get(i + 1), y)};
                if (level[0].equals2D(level[1])) {
                    continue;
                }
                polygonizer.add(GEOMETRY.createLineString(level));
                for (Coordinate corner : level) {
                    Coordinate above = loneCorners.remove(corner.x);
                    if (above == null) {
                        loneCorners.put(corner.x, corner);
                    } else {
                        polygonizer.add(GEOMETRY.createLineString(new Coordinate[] {above, corner}));
                    }
                }
            }
        });
    }

    /** The stretches of a path inside the rectangle, through the middles of tiles and on to the border that cuts them. */
    List<Coordinate[]> lines(List<Point> path) {
        List<Coordinate[]> lines = new ArrayList<>();
        List<Coordinate> line = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            Point tile = path.get(i);
            if (!area.contains(tile)) {
                continue;
            }
            Point before = path.get(Math.max(i - 1, 0));
            Point after = path.get(Math.min(i + 1, path.size() - 1));
            if (!area.contains(before)) {
                line.add(midway(before, tile));
            }
            if (!midway(before, after).equals2D(middle(tile))) {
                line.add(middle(tile));
            }
            if (!area.contains(after)) {
                line.add(midway(tile, after));
            }
            if ((!area.contains(after) || i == path.size() - 1) && !line.isEmpty()) {
                lines.add(line.toArray(Coordinate[]::new));
                line.clear();
            }
        }
        return lines;
    }

    Coordinate middle(Point tile) {
        return midway(tile, tile);
    }

    private Coordinate midway(Point a, Point b) {
        return new CoordinateXY(
                (a.x() + b.x() + 1) / 2.0 - (double) area.minX(), (a.y() + b.y() + 1) / 2.0 - (double) area.minY());
    }

    private static Coordinate corner(long x, long y) {
        return new CoordinateXY((double) x, (double) y);
    }
}
