package dev.skerry.engine.route;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A flat world whose terrain is any function of the tile. Walkers stand at level 1. */
final class PaintedView implements TerrainView {
    private static final Map<Character, Terrain> LEGEND =
            Map.of('~', Terrain.SEA, '.', Terrain.LAND, '=', Terrain.ROAD, 'D', Terrain.DOCK, '#', Terrain.MOUNTAINS);

    private final int size;
    private final Function<Point, Terrain> painter;
    private final List<Box> structures;
    private final Map<SectorPos, Ground> grounds = new ConcurrentHashMap<>();

    PaintedView(int size, Function<Point, Terrain> painter, List<Box> structures) {
        this.size = size;
        this.painter = painter;
        this.structures = structures;
    }

    PaintedView(int size, Function<Point, Terrain> painter) {
        this(size, painter, List.of());
    }

    /** Rows of {@code ~ . = D #} for sea, land, road, dock and mountains, from a corner, with mountains all round. */
    static PaintedView drawn(Point corner, String... rows) {
        Bounds area = Bounds.ofSize(corner.x(), corner.y(), rows[0].length(), rows.length);
        return new PaintedView(
                128,
                tile -> area.contains(tile)
                        ? LEGEND.get(rows[(int) (tile.y() - corner.y())].charAt((int) (tile.x() - corner.x())))
                        : Terrain.MOUNTAINS);
    }

    /** Patches, lines and specks of every terrain, and some structures, within an area that has lake all round. */
    static PaintedView scribbled(Random random, Bounds area) {
        Map<Point, Terrain> tiles = new HashMap<>();
        List<Terrain> common = List.of(Terrain.SEA, Terrain.LAND, Terrain.ROAD, Terrain.DOCK);
        for (int stroke = 0; stroke < 120; stroke++) {
            List<Terrain> palette = random.nextBoolean() ? common : Terrain.ALL;
            Terrain terrain = palette.get(random.nextInt(palette.size()));
            Point at = anywhere(random, area);
            int radius = stroke < 30 ? random.nextInt(12) : 0;
            int dx = random.nextInt(3) - 1;
            int dy = random.nextInt(3) - 1;
            for (int i = random.nextInt(20); i >= 0; i--) {
                Bounds dab = Bounds.around(new Point(at.x() + (long) i * dx, at.y() + (long) i * dy), radius);
                for (long y = dab.minY(); y <= dab.maxY(); y++) {
                    for (long x = dab.minX(); x <= dab.maxX(); x++) {
                        tiles.put(new Point(x, y), terrain);
                    }
                }
            }
        }
        Terrain base = common.get(random.nextInt(3));
        List<Box> boxes = random.ints(6, 0, 4)
                .mapToObj(z -> new Box(Bounds.around(anywhere(random, area), random.nextInt(4)), z, z))
                .toList();
        return new PaintedView(64, tile -> area.contains(tile) ? tiles.getOrDefault(tile, base) : Terrain.LAKE, boxes);
    }

    static Point anywhere(Random random, Bounds area) {
        return new Point(area.minX() + random.nextInt(area.width()), area.minY() + random.nextInt(area.height()));
    }

    @Override
    public int sectorSize() {
        return size;
    }

    @Override
    public Ground ground(SectorPos pos) {
        return grounds.computeIfAbsent(pos, this::paint);
    }

    private Ground paint(SectorPos pos) {
        Bounds bounds = pos.bounds(size);
        byte[] terrain = new byte[size * size];
        for (int i = 0; i < terrain.length; i++) {
            terrain[i] = painter.apply(new Point(bounds.minX() + i % size, bounds.minY() + i / size))
                    .code();
        }
        short[][] flat = new short[size][];
        Arrays.fill(flat, new short[size]);
        List<Box> inside = structures.stream()
                .filter(box -> box.footprint().intersects(bounds))
                .toList();
        return new Ground(pos, terrain, new Relief(flat, flat, 0), inside);
    }
}
