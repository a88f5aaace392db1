package dev.skerry.engine.model;

import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One archipelago, as generated. In every list, a thing's place is the index in its id.
 *
 * @param raised whether the centre was lifted so that home keeps an island, which recomputing the relief must know
 * @param islands largest first
 * @param towns island by island, as are the docks, roads and rivers
 */
public record Sector(
        SectorKind kind,
        Ground ground,
        boolean raised,
        int lakeCount,
        List<Island> islands,
        List<Town> towns,
        List<Dock> docks,
        List<Road> roads,
        List<River> rivers) {

    /** A terrain code, an elevation and a moisture. */
    private static final int BYTES_PER_TILE = Byte.BYTES + 2 * Short.BYTES;

    private static final int BYTES_PER_ROW = 48;
    private static final int BYTES_PER_RUN = 8;
    private static final int BYTES_PER_THING = 256;

    public Sector {
        islands = List.copyOf(islands);
        towns = List.copyOf(towns);
        docks = List.copyOf(docks);
        roads = List.copyOf(roads);
        rivers = List.copyOf(rivers);
    }

    public SectorPos pos() {
        return ground.pos();
    }

    public int landArea() {
        return islands.stream().mapToInt(Island::landArea).sum();
    }

    /** About how much memory it takes, erring high. */
    public int bytes() {
        int size = ground.size();
        int things = islands.size() + towns.size() + docks.size() + roads.size() + rivers.size();
        int runs =
                islands.stream().mapToInt(island -> island.shape().runCount()).sum();
        int steps = roads.stream().mapToInt(road -> road.path().length()).sum()
                + rivers.stream().mapToInt(river -> river.path().length()).sum();
        return size * (size * BYTES_PER_TILE + BYTES_PER_ROW) + things * BYTES_PER_THING + runs * BYTES_PER_RUN + steps;
    }

    /** The island that holds the tile, or null on sea and lake. */
    public @Nullable Island islandAt(long x, long y) {
        for (int i = 0; i < islands.size(); i++) {
            if (islands.get(i).shape().contains(x, y)) {
                return islands.get(i);
            }
        }
        return null;
    }

    public @Nullable Island islandAt(Point tile) {
        return islandAt(tile.x(), tile.y());
    }

    /** The town that stands on this very tile, or null. */
    public @Nullable Town townAt(Point tile) {
        for (Town town : towns) {
            if (town.position().equals(tile)) {
                return town;
            }
        }
        return null;
    }

    /** Where players start: the gate of the largest island's first town. Home always has one. */
    public Point spawn() {
        return towns.get(0).gate();
    }
}
