package dev.skerry.world;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;

/** A world as generated. It is a light handle: the sectors live in {@link Sectors}. */
public final class World implements WorldView {
    private final String id;
    private final WorldSpec spec;
    private final Sectors sectors;

    World(String id, WorldSpec spec, Sectors sectors) {
        this.id = id;
        this.spec = spec;
        this.sectors = sectors;
    }

    public String id() {
        return id;
    }

    @Override
    public WorldSpec spec() {
        return spec;
    }

    @Override
    public Sector sector(SectorPos pos) {
        return sectors.use(spec, pos);
    }

    @Override
    public boolean isPristine(SectorPos pos) {
        return true;
    }
}
