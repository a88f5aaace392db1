package dev.skerry.game.play;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.route.Mode;
import java.util.List;

/** What a player knows, with the best that can be hoped for in place of the fog. */
final class HopefulWorld implements TerrainView {

    private final TerrainView known;
    private final Terrain hope;

    HopefulWorld(TerrainView known, Mode mode) {
        this.known = known;
        this.hope = switch (mode) {
            case ROAD -> Terrain.ROAD;
            case WALK -> Terrain.LAND;
            case SAIL -> Terrain.SEA;
            case TRAVEL -> Terrain.DOCK;
        };
    }

    @Override
    public int sectorSize() {
        return known.sectorSize();
    }

    /** Whether a box blocks a tile depends on the tile's height, so boxes become terrain, and only where it is known. */
    @Override
    public Ground ground(SectorPos pos) {
        Ground fogged = known.ground(pos);
        byte[] terrain = fogged.terrain().clone();
        for (Box box : fogged.structures()) {
            block(fogged, box, terrain);
        }
        for (int i = 0; i < terrain.length; i++) {
            terrain[i] = terrain[i] == Ground.UNKNOWN ? hope.code() : terrain[i];
        }
        return new Ground(pos, terrain, fogged.relief(), List.of());
    }

    private static void block(Ground fogged, Box box, byte[] terrain) {
        Bounds tiles = box.footprint();
        int left = (int) (tiles.minX() - fogged.bounds().minX());
        int top = (int) (tiles.minY() - fogged.bounds().minY());
        for (int y = top; y < top + tiles.height(); y++) {
            for (int x = left; x < left + tiles.width(); x++) {
                int height = fogged.value(Layer.HEIGHT, x, y);
                if (height != Ground.UNKNOWN && box.blocksWalkerAt(height)) {
                    terrain[y * fogged.size() + x] = Terrain.MOUNTAINS.code();
                }
            }
        }
    }
}
