package dev.skerry.world;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.WorldSpec;

/** One sector of one world. */
record SectorKey(WorldSpec spec, SectorPos pos) {

    String worldId() {
        return Seeds.idOf(spec);
    }

    @Override
    public String toString() {
        return "sector " + pos.x() + "," + pos.y() + " of world " + worldId();
    }
}
