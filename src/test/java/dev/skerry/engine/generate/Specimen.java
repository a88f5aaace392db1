package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.noise.Rng;
import java.util.Arrays;

/** A built sector beside its plain twin, for the rules to look at. Tiles are numbered y * size + x. */
final class Specimen {
    static final int NO_ISLAND = -1;

    final Settings settings;
    final Sector sector;
    final PlainCoast plain;

    /** For each tile, its island's index according to the twin. */
    final int[] islandOf;

    private final WorldSpec spec;
    private final Bounds bounds;

    Specimen(WorldSpec spec, SectorPos pos) {
        this.spec = spec;
        settings = spec.settings();
        int size = settings.size();
        sector = new Generator(spec).build(pos);
        bounds = pos.bounds(size);
        Layout layout = Layout.choose(pos, size, Rng.of(spec.seed()));
        plain = new PlainCoast(settings, Elevation.of(settings, layout, sector.raised(), new float[size][size]));
        islandOf = new int[size * size];
        Arrays.fill(islandOf, NO_ISLAND);
        for (int island = 0; island < plain.islands.size(); island++) {
            for (int tile : plain.islands.get(island)) {
                islandOf[tile] = island;
            }
        }
    }

    /** Holds every rule of generation, or says which is broken. */
    static Sector check(WorldSpec spec, SectorPos pos) {
        Specimen specimen = new Specimen(spec, pos);
        new LandRules(specimen).check();
        new SettlementRules(specimen).check();
        return specimen.sector;
    }

    void require(boolean holds, String rule, Object where) {
        if (!holds) {
            throw new AssertionError("Broken at " + where + " of " + sector.pos() + " in " + spec + ": " + rule);
        }
    }

    int tile(Point point) {
        require(bounds.contains(point), "things stay inside their sector", point);
        return (int) ((point.y() - bounds.minY()) * settings.size() + point.x() - bounds.minX());
    }

    Point point(int tile) {
        return new Point(bounds.minX() + tile % settings.size(), bounds.minY() + tile / settings.size());
    }

    Terrain terrain(int tile) {
        return Terrain.of(sector.ground().terrain()[tile]);
    }

    Terrain terrain(Point point) {
        return terrain(tile(point));
    }

    int moisture(int tile) {
        return sector.ground().relief().moistureRow(tile / settings.size())[tile % settings.size()];
    }
}
