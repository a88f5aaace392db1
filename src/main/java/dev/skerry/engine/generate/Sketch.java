package dev.skerry.engine.generate;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Settings;

/**
 * A sector as seen from far away. Its coasts, lakes and elevation are exact. Its moisture is coarse, so biomes' edges are
 * a little off, and it has no rivers, roads or towns. Coordinates count tiles from the sector's corner.
 */
public final class Sketch {
    private final int size;
    private final int shore;
    private final SectorPos pos;
    private final Coast coast;
    private final short[][] coarseMoisture;

    Sketch(Settings settings, SectorPos pos, Coast coast, short[][] coarseMoisture) {
        this.size = settings.size();
        this.shore = Biomes.shore(settings);
        this.pos = pos;
        this.coast = coast;
        this.coarseMoisture = coarseMoisture;
    }

    /** The {@link Terrain} code. */
    public byte terrain(int x, int y) {
        byte code = coast.terrain()[y * size + x];
        return code == Terrain.LAND.code() ? Biomes.classify(elevation(x, y), moisture(x, y), shore) : code;
    }

    public int elevation(int x, int y) {
        return coast.elevation()[y][x];
    }

    public int moisture(int x, int y) {
        int samples = coarseMoisture.length;
        return Moisture.atElevation(elevation(x, y), coarseMoisture[y * samples / size][x * samples / size]);
    }

    /** The colour of the island that holds a tile, which must be neither sea nor lake. */
    public int islandColor(int x, int y) {
        return Island.colorFor(pos, coast.islandAt(x, y));
    }
}
