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
