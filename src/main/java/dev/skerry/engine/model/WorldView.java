package dev.skerry.engine.model;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;

/**
 * A world's terrain together with its islands, towns and roads. A game's edits and a player's fog are decorators that
 * override {@link #ground} and leave {@link #sector} as generated.
 */
public interface WorldView extends TerrainView {

    WorldSpec spec();

    /** One sector as generated, with neither edits nor fog. This may have to build it. */
    Sector sector(SectorPos pos);

    /** Whether this view shows the sector just as it was generated, so that the generator alone could draw it. */
    boolean isPristine(SectorPos pos);

    @Override
    default int sectorSize() {
        return spec().settings().size();
    }

    @Override
    default Ground ground(SectorPos pos) {
        return sector(pos).ground();
    }
}
