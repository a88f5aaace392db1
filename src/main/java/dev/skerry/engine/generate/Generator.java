package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.noise.Rng;
import java.util.List;
import java.util.function.Function;

/**
 * Builds the sectors of one world, each alone, in any order and from any number of threads.
 *
 * <p>The output of a released version is frozen: every constant, tie-break and order of arithmetic in this package and
 * in {@code noise} is part of it, and the golden fingerprints in the tests hold it still.
 */
public final class Generator {
    public static final int VERSION = 1;

    private final Settings settings;
    private final Rng world;

    public Generator(WorldSpec spec) {
        if (spec.generatorVersion() != VERSION) {
            throw new IllegalArgumentException("There is no generator version " + spec.generatorVersion());
        }
        settings = spec.settings();
        world = Rng.of(spec.seed());
    }

    public Sector build(SectorPos pos) {
        Rng rng = world.fork("sectors").fork(pos.key());
        float[][] scratch = scratch(settings.size());

        Layout layout = Layout.choose(pos, settings.size(), world);
        Coast coast = coast(pos, layout, scratch);
        Draft draft = new Draft(settings, coast, Moisture.of(settings, pos, world, coast.elevation(), scratch));
        Biomes.paint(draft);
        Rivers.carve(draft, rng.fork("rivers"));
        Towns.found(draft, rng.fork("towns"));
        Docks.build(draft);
        Roads.lay(draft);
        return new Assembly(draft, pos, new Names(rng.fork("names"))).finish(layout.kind());
    }

    /** Only the first stages: where the sea, lakes and islands are. */
    public Coast coast(SectorPos pos) {
        return coast(pos, Layout.choose(pos, settings.size(), world), scratch(settings.size()));
    }

    /**
     * Gives enough of each sector to draw it at {@code step} tiles a pixel, for much less than it costs to build. It
     * keeps its scratch space from one sector to the next, so only one thread may use it.
     */
    public Function<SectorPos, Sketch> sketcher(int step) {
        float[][] scratch = scratch(settings.size());
        float[][] coarseScratch = scratch(settings.size() / step);
        return pos -> new Sketch(
                settings,
                pos,
                coast(pos, Layout.choose(pos, settings.size(), world), scratch),
                Moisture.inLowlands(settings, pos, world, coarseScratch));
    }

    /** The ground of a sector that was built before, from its terrain and {@link Sector#raised}. */
    public Ground restore(SectorPos pos, byte[] terrain, boolean raised) {
        float[][] scratch = scratch(settings.size());
        short[][] elevation = Elevation.of(settings, Layout.choose(pos, settings.size(), world), raised, scratch);
        Coast.sinkFlooded(elevation, terrain, settings.seaLevel());
        short[][] moisture = Moisture.of(settings, pos, world, elevation, scratch);
        return new Ground(pos, terrain, new Relief(elevation, moisture, settings.seaLevel()), List.of());
    }

    private Coast coast(SectorPos pos, Layout layout, float[][] scratch) {
        Coast coast = new Coast(settings, Elevation.of(settings, layout, false, scratch), false);
        boolean homeless = pos.equals(SectorPos.HOME) && coast.islandCount() == 0;
        return homeless ? new Coast(settings, Elevation.of(settings, layout, true, scratch), true) : coast;
    }

    private static float[][] scratch(int side) {
        return new float[side][side];
    }
}
