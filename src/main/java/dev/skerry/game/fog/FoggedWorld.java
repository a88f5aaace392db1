package dev.skerry.game.fog;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.edit.Structure;
import java.util.Arrays;
import java.util.List;

/** A game's world as one player knows it: every tile that is not explored reads as {@link Ground#UNKNOWN}. */
public final class FoggedWorld implements WorldView {

    private final WorldView world;
    private final Explored explored;
    private final Point position;

    public FoggedWorld(WorldView world, Explored explored, Point position) {
        this.world = world;
        this.explored = explored;
        this.position = position;
    }

    public Explored explored() {
        return explored;
    }

    /** Where the player stands. */
    public Point position() {
        return position;
    }

    @Override
    public WorldSpec spec() {
        return world.spec();
    }

    @Override
    public Sector sector(SectorPos pos) {
        return world.sector(pos);
    }

    @Override
    public boolean isPristine(SectorPos pos) {
        return false;
    }

    /** A sector of which nothing is explored is not built, so not even the time taken says anything about it. */
    @Override
    public Ground ground(SectorPos pos) {
        int size = sectorSize();
        Bounds bounds = pos.bounds(size);
        Explored known = explored.within(bounds);
        byte[] terrain = new byte[size * size];
        Arrays.fill(terrain, Ground.UNKNOWN);
        if (known.isEmpty()) {
            return new Ground(pos, terrain, flat(size), List.of());
        }
        Ground real = world.ground(pos);
        known.forEachRun((y, firstX, lastX) -> {
            int first = (int) ((y - bounds.minY()) * size + firstX - bounds.minX());
            System.arraycopy(real.terrain(), first, terrain, first, (int) (lastX - firstX + 1));
        });
        List<Box> boxes = known.chunks().stream()
                .map(ChunkPos::bounds)
                .flatMap(zone -> real.structuresNear(zone.minX(), zone.minY()).stream())
                .distinct()
                .flatMap(box -> Structure.exploredPart(box, known))
                .toList();
        return new Ground(pos, terrain, real.relief(), boxes);
    }

    private Relief flat(int size) {
        short[][] rows = new short[size][];
        Arrays.fill(rows, new short[size]);
        return new Relief(rows, rows, spec().settings().seaLevel());
    }
}
