package dev.skerry.picture;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.generate.Sketch;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/** Fills a picture's samples, holding one sector at a time. */
final class Sampler {
    /** From this many tiles a pixel, rivers and roads would only be specks, so sectors are sketched and not built. */
    private static final int SKETCH_STEP = 4;

    private final Subject subject;
    private final Samples samples;
    private final boolean withIslands;
    private final int size;
    private final Supplier<Function<SectorPos, Sketch>> sketcher;

    private Sampler(Subject subject, Samples samples, boolean withIslands) {
        this.subject = subject;
        this.samples = samples;
        this.withIslands = withIslands;
        size = samples.settings.size();
        sketcher = SingletonSupplier.of(() -> new Generator(subject.view().spec()).sketcher(samples.scale.step()));
    }

    static Samples sample(Subject subject, Bounds area, Scale scale, boolean withIslands) {
        Samples samples = new Samples(subject.view().spec().settings(), area, scale);
        Sampler sampler = new Sampler(subject, samples, withIslands);
        area.sectors(sampler.size).forEach(sampler::fill);
        return samples;
    }

    /**
     * The samples that fall in one sector along one axis.
     *
     * @param first the first of them, counted from the picture's corner
     * @param tiles for each, its tile counted from the sector's corner
     */
    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
    private record Axis(int first, int[] tiles) {}

    private void fill(SectorPos pos) {
        Bounds sector = pos.bounds(size);
        Bounds area = samples.area;
        Axis columns = axis(area.minX() - sector.minX(), area.width());
        Axis rows = axis(area.minY() - sector.minY(), area.height());
        if (samples.scale.step() >= SKETCH_STEP && subject.view().isPristine(pos)) {
            Sketch sketch = sketcher.get().apply(pos);
            copy(sketch, columns, rows);
            colorIslands(columns, rows, sketch::islandColor);
        } else {
            copy(subject.ground(pos), columns, rows);
            colorIslands(columns, rows, new IslandColors(pos));
        }
    }

    /**
     * Margin that lies beyond the picture's own sectors repeats their edge. That is open sea in every world, and saves
     * building eight more sectors for it.
     *
     * @param start the picture's first tile, counted from the sector's corner
     */
    private Axis axis(long start, int length) {
        int step = samples.scale.step();
        long lowest = Math.floorDiv(start, size) * size;
        long highest = Math.floorDiv(start + length - 1, size) * size + size - 1;
        int[] all = IntStream.range(-Samples.MARGIN, samples.scale.samples(length) + Samples.MARGIN)
                .map(sample -> (int) Math.max(lowest, Math.min(highest, start + (long) sample * step + step / 2)))
                .toArray();
        int before = (int) Arrays.stream(all).filter(tile -> tile < 0).count();
        int upTo = (int) Arrays.stream(all).filter(tile -> tile < size).count();
        return new Axis(before - Samples.MARGIN, Arrays.copyOfRange(all, before, upTo));
    }

    private void copy(Sketch sketch, Axis columns, Axis rows) {
        for (int row = 0; row < rows.tiles.length; row++) {
            int y = rows.tiles[row];
            int index = samples.index(columns.first, rows.first + row);
            for (int x : columns.tiles) {
                samples.terrain[index] = sketch.terrain(x, y);
                samples.elevation[index] = (short) sketch.elevation(x, y);
                samples.moisture[index++] = (short) sketch.moisture(x, y);
            }
        }
    }

    private void copy(Ground ground, Axis columns, Axis rows) {
        byte[] terrain = ground.terrain();
        boolean halved = samples.scale.step() == 2;
        for (int row = 0; row < rows.tiles.length; row++) {
            int y = rows.tiles[row];
            short[] elevation = ground.relief().elevationRow(y);
            short[] moisture = ground.relief().moistureRow(y);
            int index = samples.index(columns.first, rows.first + row);
            for (int x : columns.tiles) {
                byte code = terrain[y * size + x];
                if (code != Ground.UNKNOWN) {
                    samples.elevation[index] = elevation[x];
                    samples.moisture[index] = moisture[x];
                }
                boolean mayHideFeature = halved && code > Terrain.SEA.code() && x > 0 && y > 0;
                samples.terrain[index++] = mayHideFeature ? mostNotable(terrain, y * size + x) : code;
            }
        }
    }

    /** Of the 2 x 2 tiles that end at this one, the feature with the highest code, or else this tile. */
    private byte mostNotable(byte[] terrain, int tile) {
        byte best = terrain[tile];
        best = moreNotable(best, terrain[tile - 1]);
        best = moreNotable(best, terrain[tile - size]);
        return moreNotable(best, terrain[tile - size - 1]);
    }

    private static byte moreNotable(byte best, byte other) {
        return other > best && Samples.isFeature(other) ? other : best;
    }

    private void colorIslands(Axis columns, Axis rows, IntBinaryOperator colorAt) {
        for (int row = 0; withIslands && row < rows.tiles.length; row++) {
            int index = samples.index(columns.first, rows.first + row);
            for (int x : columns.tiles) {
                if (!samples.isHidden(index)
                        && !Terrain.of(samples.terrain[index]).isOpenWater()) {
                    samples.island[index] = (byte) (1 + Island.COLORS.indexOf(colorAt.applyAsInt(x, rows.tiles[row])));
                }
                index++;
            }
        }
    }

    /** Fetches its sector only when asked about a tile, so that one wholly under fog is never built. */
    private final class IslandColors implements IntBinaryOperator {
        /** Land that a game painted in the sea belongs to no island. */
        private static final int NO_ISLAND = -1;

        private final SectorPos pos;
        private @Nullable Sector sector;

        IslandColors(SectorPos pos) {
            this.pos = pos;
        }

        @Override
        public int applyAsInt(int x, int y) {
            if (sector == null) {
                sector = subject.sector(pos);
            }
            Bounds bounds = sector.ground().bounds();
            Island island = sector.islandAt(bounds.minX() + x, bounds.minY() + y);
            return island == null ? NO_ISLAND : island.color();
        }
    }
}
