package dev.skerry.engine.model;

import java.util.List;

/**
 * The knobs of a world.
 *
 * @param size the side of a sector in tiles
 * @param seaLevel the lowest elevation that is not water, in thousandths
 * @param moisture thousandths added to the moisture field
 * @param rivers whether rivers flow
 * @param minIslandSize an island with fewer tiles of dry land sinks
 * @param tilesPerTown an island gets one town, and one more for each this many tiles of dry land
 */
public record Settings(int size, int seaLevel, int moisture, boolean rivers, int minIslandSize, int tilesPerTown) {
    public static final List<Integer> SIZES = List.of(128, 256, 512, 1024, 2048);
    public static final int MIN_SEA_LEVEL = 560;
    public static final int MAX_SEA_LEVEL = 750;
    public static final int MIN_MOISTURE = -300;
    public static final int MAX_MOISTURE = 300;
    public static final int MIN_MIN_ISLAND_SIZE = 16;
    public static final int MAX_MIN_ISLAND_SIZE = 5_000;
    public static final int MIN_TILES_PER_TOWN = 1_000;
    public static final int MAX_TILES_PER_TOWN = 100_000;

    public static final Settings DEFAULT = new Settings(512, 600, 0, true, 50, 10_000);

    public Settings {
        if (!SIZES.contains(size)) {
            throw new InvalidSettingException("size", "must be one of " + SIZES + ", not " + size);
        }
        requireWithin("seaLevel", seaLevel, MIN_SEA_LEVEL, MAX_SEA_LEVEL);
        requireWithin("moisture", moisture, MIN_MOISTURE, MAX_MOISTURE);
        requireWithin("minIslandSize", minIslandSize, MIN_MIN_ISLAND_SIZE, MAX_MIN_ISLAND_SIZE);
        requireWithin("tilesPerTown", tilesPerTown, MIN_TILES_PER_TOWN, MAX_TILES_PER_TOWN);
    }

    public Settings withSize(int newSize) {
        return new Settings(newSize, seaLevel, moisture, rivers, minIslandSize, tilesPerTown);
    }

    private static void requireWithin(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InvalidSettingException(name, "must be from " + min + " to " + max + ", not " + value);
        }
    }
}
