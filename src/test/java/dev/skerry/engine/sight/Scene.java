package dev.skerry.engine.sight;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.grid.TerrainView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A world of small sectors that a test paints and builds on, as a game would. */
final class Scene implements TerrainView {
    static final int SIZE = 128;
    static final int SEA_LEVEL = 600;

    /** The level that a walker stands on in {@link #plain}. */
    static final int FLOOR = 1;

    private final Function<SectorPos, Ground> source;
    private final Map<SectorPos, Ground> grounds = new HashMap<>();

    Scene(Function<SectorPos, Ground> source) {
        this.source = source;
    }

    /** Level land without end. */
    static Scene plain() {
        short[][] elevation = new short[SIZE][SIZE];
        Arrays.stream(elevation).forEach(row -> Arrays.fill(row, (short) SEA_LEVEL));
        byte[] terrain = new byte[SIZE * SIZE];
        Arrays.fill(terrain, Terrain.LAND.code());
        return new Scene(pos -> new Ground(pos, terrain, new Relief(elevation, elevation, SEA_LEVEL), List.of()));
    }

    @Override
    public int sectorSize() {
        return SIZE;
    }

    @Override
    public Ground ground(SectorPos pos) {
        return grounds.computeIfAbsent(pos, source);
    }

    void build(List<Box> boxes) {
        Map<SectorPos, List<Box>> bySector = new HashMap<>();
        for (Box box : boxes) {
            for (SectorPos pos : box.footprint().sectors(SIZE)) {
                bySector.computeIfAbsent(pos, key -> new ArrayList<>(ground(key).structures()))
                        .add(box);
            }
        }
        bySector.forEach((pos, all) ->
                grounds.put(pos, ground(pos).edit(ground(pos).terrain(), all)));
    }

    void build(Box box) {
        build(List.of(box));
    }

    void demolish(Box box) {
        for (SectorPos pos : box.footprint().sectors(SIZE)) {
            List<Box> rest = new ArrayList<>(ground(pos).structures());
            rest.remove(box);
            grounds.put(pos, ground(pos).edit(ground(pos).terrain(), rest));
        }
    }

    void paint(Point tile, Terrain kind) {
        Ground ground = groundAt(tile);
        Bounds bounds = ground.bounds();
        byte[] terrain = ground.terrain().clone();
        terrain[(int) ((tile.y() - bounds.minY()) * SIZE + tile.x() - bounds.minX())] = kind.code();
        grounds.put(ground.pos(), ground.edit(terrain, ground.structures()));
    }
}
