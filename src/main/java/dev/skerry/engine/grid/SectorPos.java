package dev.skerry.engine.grid;

/** A sector's place in the world. Sector (x, y) starts at tile (x * size, y * size). */
public record SectorPos(int x, int y) {

    public static final SectorPos HOME = new SectorPos(0, 0);

    /** The sector of a tile, which must lie inside the world. */
    public static SectorPos containing(long tileX, long tileY, int size) {
        return new SectorPos(Math.toIntExact(Math.floorDiv(tileX, size)), Math.toIntExact(Math.floorDiv(tileY, size)));
    }

    public static SectorPos containing(Point tile, int size) {
        return containing(tile.x(), tile.y(), size);
    }

    public Bounds bounds(int size) {
        return Bounds.ofSize((long) x * size, (long) y * size, size, size);
    }

    /** Both coordinates in one number, different for every sector. */
    public long key() {
        return ((long) x << Integer.SIZE) | Integer.toUnsignedLong(y);
    }

    /** Spreads the key's bits, since a record's own hash collides along every line of sectors. */
    @Override
    public int hashCode() {
        return Long.hashCode(key() * 0x9E3779B97F4A7C15L);
    }
}
