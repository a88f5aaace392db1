package dev.skerry.game.play;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Holds on to the few sectors of one move, which asks for them at every step and must not lose them midway. */
final class PinnedWorld implements WorldView {

    private final WorldView world;
    private final Map<SectorPos, Sector> sectors = new HashMap<>();
    private final Map<SectorPos, Ground> grounds = new HashMap<>();

    PinnedWorld(WorldView world) {
        this.world = world;
    }

    /** The sectors whose ground has been asked for. */
    Set<SectorPos> groundsRead() {
        return grounds.keySet();
    }

    @Override
    public WorldSpec spec() {
        return world.spec();
    }

    @Override
    public Sector sector(SectorPos pos) {
        return sectors.computeIfAbsent(pos, world::sector);
    }

    @Override
    public Ground ground(SectorPos pos) {
        return grounds.computeIfAbsent(pos, world::ground);
    }

    @Override
    public boolean isPristine(SectorPos pos) {
        return world.isPristine(pos);
    }
}
