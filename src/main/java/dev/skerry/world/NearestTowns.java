package dev.skerry.world;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * The towns nearest to a tile, by straight line.
 *
 * @param truncated whether the search met its limit of sectors first, so that it gives fewer than were asked for
 */
record NearestTowns(
        List<NearTown> items,

        @Schema(
                description =
                        "Whether the limit on sectors left fewer towns than were asked for. Those given are still the nearest.")
        boolean truncated) {

    private static final Comparator<NearTown> NEAREST_FIRST = Comparator.comparingDouble(NearTown::distance)
            .thenComparingLong(town -> town.position().y())
            .thenComparingLong(town -> town.position().x());

    record NearTown(FeatureId id, String name, FeatureId islandId, Point position, Point gate, double distance) {}

    /** @param gap the distance to the sector's nearest tile, which none of its towns can beat */
    private record Candidate(SectorPos pos, double gap) {}

    /** Visits sectors from the nearest outwards, until the next is further than the last town that is wanted. */
    static NearestTowns find(WorldView world, Point from, int wanted, long maxSectors) {
        List<NearTown> found = new ArrayList<>();
        Queue<Candidate> frontier = new PriorityQueue<>(Comparator.comparingDouble(Candidate::gap));
        SectorPos start = SectorPos.containing(from, world.sectorSize());
        Set<SectorPos> seen = new HashSet<>(List.of(start));
        frontier.add(new Candidate(start, 0));
        for (long visited = 0; ; visited++) {
            Candidate next = frontier.remove();
            List<NearTown> certain = found.stream()
                    .filter(town -> town.distance() < next.gap())
                    .sorted(NEAREST_FIRST)
                    .limit(wanted)
                    .toList();
            if (certain.size() == wanted || visited == maxSectors) {
                return new NearestTowns(certain, certain.size() < wanted);
            }
            for (Town town : world.sector(next.pos()).towns()) {
                found.add(new NearTown(
                        town.id(),
                        town.name(),
                        town.islandId(),
                        town.position(),
                        town.gate(),
                        from.distanceTo(town.position())));
            }
            Bounds around = next.pos().bounds(world.sectorSize()).grow(1).intersection(world.extent());
            for (SectorPos pos : around.sectors(world.sectorSize())) {
                if (seen.add(pos)) {
                    frontier.add(new Candidate(pos, gap(from, pos.bounds(world.sectorSize()))));
                }
            }
        }
    }

    private static double gap(Point from, Bounds to) {
        return from.distanceTo(new Point(
                Math.max(to.minX(), Math.min(to.maxX(), from.x())),
                Math.max(to.minY(), Math.min(to.maxY(), from.y()))));
    }
}
