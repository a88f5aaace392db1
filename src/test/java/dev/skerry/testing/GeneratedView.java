package dev.skerry.testing;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A world straight from the generator, keeping every sector that it builds. */
public final class GeneratedView implements WorldView {
    private final WorldSpec spec;
    private final Generator generator;
    private final Map<SectorPos, Sector> sectors = new ConcurrentHashMap<>();

    public GeneratedView(WorldSpec spec) {
        this.spec = spec;
        this.generator = new Generator(spec);
    }

    @Override
    public WorldSpec spec() {
        return spec;
    }

    @Override
    public Sector sector(SectorPos pos) {
        return sectors.computeIfAbsent(pos, generator::build);
    }

    @Override
    public boolean isPristine(SectorPos pos) {
        return true;
    }
}
