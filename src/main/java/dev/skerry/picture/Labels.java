package dev.skerry.picture;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Town;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes the names of towns and of large islands. A name that finds no free place is left out. */
final class Labels {
    /** From this many pixels a tile, letters are twice the size. */
    private static final int LARGE_FROM = 3;

    /** An island is named if it covers at least this many pixels for each pixel that its name would. */
    private static final int MIN_ISLAND_PER_NAME = 12;

    private static final int GAP = 3;

    private final Samples samples;
    private final Canvas canvas;
    private final PixelFont townFont;
    private final PixelFont islandFont;
    private final int markerRadius;
    private final List<Rectangle> taken = new ArrayList<>();

    private Labels(Samples samples, Canvas canvas) {
        this.samples = samples;
        this.canvas = canvas;
        int dot = samples.scale.pixels() >= LARGE_FROM ? 2 : 1;
        townFont = new PixelFont(dot, 1);
        islandFont = new PixelFont(samples.scale.pixels() == 1 ? dot : dot + 1, 3);
        markerRadius = (int) Math.ceil(Markers.townRadius(samples.scale));
    }

    /** Only towns that the picture shows are named, and no island in a sector that is edited or may be under fog. */
    static void write(Subject subject, Samples samples, Canvas canvas) {
        Labels labels = new Labels(samples, canvas);
        List<Town> towns = new ArrayList<>();
        List<Island> islands = new ArrayList<>();
        for (SectorPos pos : labels.sectorsWithTowns()) {
            subject.sector(pos).towns().stream().filter(labels::shows).forEach(towns::add);
            if (subject.view().isPristine(pos)) {
                islands.addAll(subject.sector(pos).islands());
            }
        }
        towns.forEach(town -> labels.taken.add(labels.marker(town)));
        towns.forEach(labels::name);
        islands.forEach(labels::name);
    }

    private Set<SectorPos> sectorsWithTowns() {
        Set<SectorPos> sectors = new LinkedHashSet<>();
        Bounds area = samples.area;
        for (int y = 0; y < samples.height; y++) {
            for (int x = 0; x < samples.width; x++) {
                if (samples.is(samples.index(x, y), Terrain.TOWN)) {
                    sectors.add(SectorPos.containing(area.minX() + x, area.minY() + y, samples.settings.size()));
                }
            }
        }
        return sectors;
    }

    private boolean shows(Town town) {
        Point at = town.position();
        Bounds area = samples.area;
        return area.contains(at)
                && samples.is(samples.index((int) (at.x() - area.minX()), (int) (at.y() - area.minY())), Terrain.TOWN);
    }

    private Rectangle marker(Town town) {
        return centredOn(town.position(), 2 * markerRadius, 2 * markerRadius);
    }

    private void name(Town town) {
        Rectangle centred = centredOn(town.position(), townFont.width(town.name()), townFont.height());
        int aside = centred.width / 2 + markerRadius + GAP + 1;
        int above = centred.height / 2 + markerRadius + GAP + 1;
        int[][] shifts = {{aside, 0}, {-aside, 0}, {0, -above}, {0, above}, {aside, above}, {-aside, -above}};
        for (int[] shift : shifts) {
            Rectangle place = new Rectangle(centred);
            place.translate(shift[0], shift[1]);
            if (claim(place)) {
                townFont.write(canvas, town.name(), place.x, place.y, Palette.INK, Palette.PAPER);
                return;
            }
        }
    }

    private void name(Island island) {
        String name = island.name().toUpperCase(Locale.ROOT);
        Rectangle place = centredOn(middleOf(island), islandFont.width(name), islandFont.height());
        long pixels = (long) island.area() * samples.scale.pixels() * samples.scale.pixels();
        if (pixels >= (long) MIN_ISLAND_PER_NAME * place.width * place.height && claim(place)) {
            islandFont.write(canvas, name, place.x, place.y, Palette.PAPER, Palette.INK);
        }
    }

    /** The centre of gravity. */
    private static Point middleOf(Island island) {
        Bounds box = island.bounds();
        long[] sums = new long[2];
        island.shape().forEachRun((y, firstX, lastX) -> {
            sums[0] += (lastX - firstX + 1) * ((firstX + lastX) / 2 - box.minX());
            sums[1] += (lastX - firstX + 1) * (y - box.minY());
        });
        return new Point(box.minX() + sums[0] / island.area(), box.minY() + sums[1] / island.area());
    }

    private Rectangle centredOn(Point tile, int width, int height) {
        int side = samples.scale.pixels();
        int x = (int) (tile.x() - samples.area.minX()) * side + side / 2;
        int y = (int) (tile.y() - samples.area.minY()) * side + side / 2;
        return new Rectangle(x - width / 2, y - height / 2, width, height);
    }

    private boolean claim(Rectangle place) {
        Rectangle padded = new Rectangle(place);
        padded.grow(GAP, GAP);
        return new Rectangle(canvas.width, canvas.height).contains(padded)
                && taken.stream().noneMatch(padded::intersects)
                && taken.add(place);
    }
}
