package dev.skerry.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tiles of one sector at one moment. It never changes: an edit makes a new one, so whatever is derived from a
 * ground may be cached by its identity. Coordinates given as {@code int} count from the sector's corner.
 */
public final class Ground {
    /** What every layer reads on a tile that is hidden by fog. */
    public static final byte UNKNOWN = -1;

    /** The side of a zone: the square of tiles by which a ground tells what an {@linkplain #edit edit} changed. */
    public static final int ZONE_SIZE = 64;

    private final SectorPos pos;
    private final Bounds bounds;
    private final int size;
    private final byte[] terrain;
    private final Relief relief;
    private final List<Box> structures;
    private final List<List<Box>> zoneStructures;
    private final Object[] zoneStamps;

    public Ground(SectorPos pos, byte[] terrain, Relief relief, List<Box> structures) {
        this.pos = pos;
        this.size = relief.size();
        this.bounds = pos.bounds(size);
        this.terrain = terrain;
        this.relief = relief;
        this.structures = List.copyOf(structures);
        this.zoneStamps = new Object[zonesAcross() * zonesAcross()];
        Arrays.setAll(zoneStamps, zone -> new Object());
        this.zoneStructures = structuresByZone();
    }

    /**
     * The same sector with other terrain and structures. Each zone in which both are as they were keeps its
     * {@linkplain #zoneStamp stamp}, so editing the latest ground saves the most work.
     */
    public Ground edit(byte[] newTerrain, List<Box> newStructures) {
        Ground edited = new Ground(pos, newTerrain, relief, newStructures);
        for (int zone = 0; zone < zoneStamps.length; zone++) {
            if (zoneStructures.get(zone).equals(edited.zoneStructures.get(zone)) && hasSameTerrain(edited, zone)) {
                edited.zoneStamps[zone] = zoneStamps[zone];
            }
        }
        return edited;
    }

    /** An identity for the zone that holds a tile. Grounds that share it agree on everything in that zone. */
    public Object zoneStamp(int x, int y) {
        return zoneStamps[zoneOf(x, y)];
    }

    public SectorPos pos() {
        return pos;
    }

    public Bounds bounds() {
        return bounds;
    }

    public int size() {
        return size;
    }

    /** The terrain codes, indexed y * size + x. The array is shared and must not be changed. */
    public byte[] terrain() {
        return terrain;
    }

    /** Elevation and moisture, fog or no fog. What goes to a client is read through {@link #value}. */
    public Relief relief() {
        return relief;
    }

    /** The built boxes that reach into this sector, in global coordinates. */
    public List<Box> structures() {
        return structures;
    }

    /** Those of the {@link #structures} that reach into the zone of a tile of this sector. */
    public List<Box> structuresNear(long tileX, long tileY) {
        return zoneStructures.get(zoneOf((int) (tileX - bounds.minX()), (int) (tileY - bounds.minY())));
    }

    /** One layer's value at a tile of this sector, or {@link #UNKNOWN}. */
    public int value(Layer layer, Point tile) {
        return value(layer, (int) (tile.x() - bounds.minX()), (int) (tile.y() - bounds.minY()));
    }

    public int value(Layer layer, int x, int y) {
        int code = terrain[y * size + x];
        if (code == UNKNOWN) {
            return UNKNOWN;
        }
        return switch (layer) {
            case TERRAIN -> code;
            case ELEVATION -> relief.elevationRow(y)[x];
            case MOISTURE -> relief.moistureRow(y)[x];
            case HEIGHT -> relief.height(x, y, Terrain.of(code));
        };
    }

    /** Whether a structure stands in the way of anyone on this tile. */
    public boolean isBlocked(Point tile) {
        for (Box box : structuresNear(tile.x(), tile.y())) {
            if (box.footprint().contains(tile) && box.blocksWalkerAt(value(Layer.HEIGHT, tile))) {
                return true;
            }
        }
        return false;
    }

    /** Fills the part of the raster that lies in this sector. */
    public void copyInto(Raster raster, Layer layer) {
        Bounds part = bounds.intersection(raster.bounds());
        int fromX = (int) (part.minX() - bounds.minX());
        int toX = (int) (raster.bounds().minX() - bounds.minX());
        int width = part.width();
        for (long tileY = part.minY(); tileY <= part.maxY(); tileY++) {
            int y = (int) (tileY - bounds.minY());
            short[] row = raster.row((int) (tileY - raster.bounds().minY()));
            if (layer == Layer.TERRAIN) {
                for (int x = fromX; x < fromX + width; x++) {
                    row[x - toX] = terrain[y * size + x];
                }
            } else {
                for (int x = fromX; x < fromX + width; x++) {
                    row[x - toX] = (short) value(layer, x, y);
                }
            }
        }
    }

    private int zonesAcross() {
        return (size + ZONE_SIZE - 1) / ZONE_SIZE;
    }

    private int zoneOf(int x, int y) {
        return y / ZONE_SIZE * zonesAcross() + x / ZONE_SIZE;
    }

    private List<List<Box>> structuresByZone() {
        if (structures.isEmpty()) {
            return Collections.nCopies(zoneStamps.length, List.of());
        }
        List<List<Box>> zones = Stream.<List<Box>>generate(ArrayList::new)
                .limit(zoneStamps.length)
                .toList();
        for (Box box : structures) {
            if (box.footprint().intersects(bounds)) {
                Bounds part = box.footprint().intersection(bounds);
                int west = (int) (part.minX() - bounds.minX()) / ZONE_SIZE;
                int east = (int) (part.maxX() - bounds.minX()) / ZONE_SIZE;
                int south = (int) (part.maxY() - bounds.minY()) / ZONE_SIZE;
                for (int row = (int) (part.minY() - bounds.minY()) / ZONE_SIZE; row <= south; row++) {
                    for (int column = west; column <= east; column++) {
                        zones.get(row * zonesAcross() + column).add(box);
                    }
                }
            }
        }
        return zones.stream().<List<Box>>map(List::copyOf).toList();
    }

    private boolean hasSameTerrain(Ground other, int zone) {
        int cornerX = zone % zonesAcross() * ZONE_SIZE;
        int cornerY = zone / zonesAcross() * ZONE_SIZE;
        for (int y = cornerY; y < cornerY + ZONE_SIZE; y++) {
            int from = y * size + cornerX;
            if (!Arrays.equals(terrain, from, from + ZONE_SIZE, other.terrain, from, from + ZONE_SIZE)) {
                return false;
            }
        }
        return true;
    }
}
