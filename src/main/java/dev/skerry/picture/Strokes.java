package dev.skerry.picture;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.picture.Canvas.At;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Draws rivers and roads as lines from tile to tile. It reads only the terrain, so a game's painted ones show too. */
final class Strokes {
    /** Half a line's width, in tiles, and at least in pixels. */
    private static final float RIVER_RADIUS = 0.42f;

    private static final float ROAD_RADIUS = 0.3f;
    private static final float MIN_RADIUS = 0.75f;

    /** A tile with more neighbours of its kind than this is part of a painted area, not of a line. */
    private static final int MAX_LINE_NEIGHBOURS = 5;

    private final Samples samples;
    private final Canvas canvas;
    private final int side;

    Strokes(Samples samples, Canvas canvas) {
        this.samples = samples;
        this.canvas = canvas;
        side = samples.scale.pixels();
    }

    static int colorOf(Terrain feature) {
        return switch (feature) {
            case RIVER -> ReliefColors.RIVER;
            case BRIDGE, DOCK -> ReliefColors.BRIDGE;
            default -> ReliefColors.ROAD;
        };
    }

    void draw() {
        Predicate<Terrain> flowing = kind -> kind == Terrain.RIVER || kind == Terrain.BRIDGE;
        forEach(flowing, (x, y, kind) -> stroke(x, y, flowing, Terrain.RIVER));
        forEach(Terrain::isPaved, (x, y, kind) -> stroke(x, y, Terrain::isPaved, kind));
    }

    private interface Visitor {
        void visit(int x, int y, Terrain kind);
    }

    private void forEach(Predicate<Terrain> wanted, Visitor visitor) {
        for (int y = -1; y <= samples.height; y++) {
            for (int x = -1; x <= samples.width; x++) {
                int code = samples.terrain[samples.index(x, y)];
                if (Samples.isFeature(code) && wanted.test(Terrain.of(code))) {
                    visitor.visit(x, y, Terrain.of(code));
                }
            }
        }
    }

    /** A tile with two links is drawn straight from one to the other, which turns a staircase into a diagonal. */
    private void stroke(int x, int y, Predicate<Terrain> sameLine, Terrain drawnAs) {
        boolean river = drawnAs == Terrain.RIVER;
        List<At> links = new ArrayList<>();
        int neighbours = 0;
        for (Direction way : Direction.ALL) {
            boolean same = is(x + way.dx(), y + way.dy(), sameLine);
            neighbours += same ? 1 : 0;
            boolean linked = way.isDiagonal()
                    ? same && !river && !is(x + way.dx(), y, sameLine) && !is(x, y + way.dy(), sameLine)
                    : same || (river && is(x + way.dx(), y + way.dy(), Terrain::isOpenWater));
            if (linked) {
                links.add(canvas.at(x, y, way.dx() / 2f, way.dy() / 2f));
            }
        }
        int color = colorOf(drawnAs);
        float radius = Math.max(MIN_RADIUS, side * (river ? RIVER_RADIUS : ROAD_RADIUS));
        At centre = canvas.at(x, y, 0, 0);
        if (neighbours > MAX_LINE_NEIGHBOURS) {
            canvas.fillRect(x * side, y * side, side, side, color);
        } else if (links.size() == 2) {
            canvas.line(links.get(0), links.get(1), radius, color);
        } else {
            canvas.disc(centre, radius, color);
            links.forEach(link -> canvas.line(centre, link, radius, color));
        }
    }

    private boolean is(int x, int y, Predicate<Terrain> wanted) {
        int index = samples.index(x, y);
        return !samples.isHidden(index) && wanted.test(Terrain.of(samples.terrain[index]));
    }
}
