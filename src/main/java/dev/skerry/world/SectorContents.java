package dev.skerry.world;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.engine.model.Town;
import java.util.List;

/** What is stored of a sector: all but elevation and moisture, which are larger than the rest and quick to recompute. */
@SuppressWarnings("ArrayRecordComponent") // It is carried, never compared.
record SectorContents(
        SectorKind kind,
        boolean raised,
        int lakeCount,
        byte[] terrain,
        List<Island> islands,
        List<Town> towns,
        List<Dock> docks,
        List<Road> roads,
        List<River> rivers) {

    static SectorContents of(Sector sector) {
        return new SectorContents(
                sector.kind(),
                sector.raised(),
                sector.lakeCount(),
                sector.ground().terrain(),
                sector.islands(),
                sector.towns(),
                sector.docks(),
                sector.roads(),
                sector.rivers());
    }

    Sector restore(SectorKey key) {
        Ground ground = new Generator(key.spec()).restore(key.pos(), terrain, raised);
        return new Sector(kind, ground, raised, lakeCount, islands, towns, docks, roads, rivers);
    }
}
