package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Settings;
import java.util.ArrayList;
import java.util.List;

/**
 * A sector under construction, which each stage after the coast adds to.
 *
 * <p>A tile is one number, y * size + x. No island touches the border, so stepping from an island's tile by an {@link
 * #offset} never leaves the sector or wraps round a row.
 */
final class Draft {
    private static final Terrain[] KINDS = Terrain.values();

    private final Settings settings;
    private final Coast coast;
    private final Relief relief;
    private final byte[] terrain;
    private final int size;
    private final int shift;
    private final List<Works> works = new ArrayList<>();

    /** A road between two of an island's {@linkplain Works#stop stops}, tile by tile. */
    record Link(int from, int to, IntList tiles) {}

    /** What has been laid out on one island, as tiles. Towns and gates are in step. */
    record Works(Landmass island, List<IntList> rivers, IntList towns, IntList gates, IntList docks, List<Link> roads) {

        Works(Landmass island) {
            this(island, new ArrayList<>(), new IntList(), new IntList(), new IntList(), new ArrayList<>());
        }

        /** The places that roads join: the towns, then the docks. */
        int stopCount() {
            return towns.size() + docks.size();
        }

        int stop(int index) {
            return index < towns.size() ? towns.get(index) : docks.get(index - towns.size());
        }
    }

    Draft(Settings settings, Coast coast, short[][] moisture) {
        this.settings = settings;
        this.coast = coast;
        relief = new Relief(coast.elevation(), moisture, settings.seaLevel());
        terrain = coast.terrain();
        size = settings.size();
        shift = Integer.numberOfTrailingZeros(size);
        coast.islands().forEach(island -> works.add(new Works(island)));
    }

    Settings settings() {
        return settings;
    }

    Coast coast() {
        return coast;
    }

    Relief relief() {
        return relief;
    }

    byte[] terrain() {
        return terrain;
    }

    int size() {
        return size;
    }

    List<Landmass> islands() {
        return coast.islands();
    }

    /** One for each island, in the same order. */
    List<Works> works() {
        return works;
    }

    int tile(int x, int y) {
        return (y << shift) + x;
    }

    int x(int tile) {
        return tile & (size - 1);
    }

    int y(int tile) {
        return tile >> shift;
    }

    int offset(Direction direction) {
        return tile(direction.dx(), direction.dy());
    }

    int squaredDistance(int a, int b) {
        int dx = x(a) - x(b);
        int dy = y(a) - y(b);
        return dx * dx + dy * dy;
    }

    Terrain at(int tile) {
        return KINDS[terrain[tile]];
    }

    void set(int tile, Terrain kind) {
        terrain[tile] = kind.code();
    }

    int elevation(int tile) {
        return relief.elevationRow(y(tile))[x(tile)];
    }

    int moisture(int tile) {
        return relief.moistureRow(y(tile))[x(tile)];
    }

    /** The kinds of terrain in the square round a tile, a {@link #bit} for each. */
    int kindsWithin(int reach, int tile) {
        int left = Math.max(0, x(tile) - reach);
        int width = Math.min(size - 1, x(tile) + reach) - left + 1;
        int kinds = 0;
        for (int y = Math.max(0, y(tile) - reach); y <= Math.min(size - 1, y(tile) + reach); y++) {
            for (int near = tile(left, y), end = near + width; near < end; near++) {
                kinds |= 1 << terrain[near];
            }
        }
        return kinds;
    }

    static int bit(Terrain kind) {
        return 1 << kind.code();
    }

    /** Turns forest, mountains and snow to land on the eight tiles round one. */
    void clearAround(int tile) {
        for (int row = tile - size; row <= tile + size; row += size) {
            for (int near = row - 1; near <= row + 1; near++) {
                Terrain kind = at(near);
                if (kind == Terrain.FOREST || kind == Terrain.MOUNTAINS || kind == Terrain.SNOW) {
                    set(near, Terrain.LAND);
                }
            }
        }
    }
}
