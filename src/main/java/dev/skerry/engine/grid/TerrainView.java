package dev.skerry.engine.grid;

/** Terrain as one caller sees it: a bare world, a game with its edits, or a player's explored part of that. */
public interface TerrainView {

    /** The side of a sector in tiles, a power of two. */
    int sectorSize();

    /** One sector's tiles. This may have to build the sector, so ask once and keep the answer for the request. */
    Ground ground(SectorPos pos);

    /** Every tile that exists. */
    default Bounds extent() {
        return Bounds.ofWorld(sectorSize());
    }

    default Ground groundAt(Point tile) {
        return ground(SectorPos.containing(tile, sectorSize()));
    }

    /** One layer of any rectangle inside the {@link #extent}, across sectors too. */
    default Raster read(Layer layer, Bounds area) {
        Raster raster = new Raster(area);
        for (SectorPos pos : area.sectors(sectorSize())) {
            ground(pos).copyInto(raster, layer);
        }
        return raster;
    }
}
