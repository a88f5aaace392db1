package dev.skerry.engine.sight;

import dev.skerry.engine.cache.RecentCache;
import dev.skerry.engine.grid.Ground;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/**
 * Works out what a viewer sees, for any number of worlds, games and threads at once. A zone's octree is built when a
 * flood first comes to it, and kept under the zone's stamp, so an edit costs only the zones that it changed.
 */
public final class Sight {
    private final RecentCache<Object, Octree> octrees;
    private final LongAdder built = new LongAdder();

    /** Keeps at most this many bytes of octrees. */
    public Sight(long cacheBytes) {
        this.octrees = RecentCache.byIdentity(cacheBytes, Octree::bytes);
    }

    /** Floods from the viewer's cell. The tile must lie inside the world, and the view must have no fog. */
    public Reveal reveal(TerrainView view, Gaze gaze) {
        Window window = Window.of(gaze, view.extent());
        Map<SectorPos, Ground> grounds = new HashMap<>();
        Flood flood = new Flood(window, corner -> {
            SectorPos sector = SectorPos.containing(corner, view.sectorSize());
            return octree(grounds.computeIfAbsent(sector, view::ground), corner);
        });
        return new Reveal(gaze, window, flood.from(window.xOf(gaze.tile()), window.yOf(gaze.tile()), gaze.z()));
    }

    /** How many octrees have been built so far. */
    public long octreesBuilt() {
        return built.sum();
    }

    private Octree octree(Ground ground, Point corner) {
        int x = (int) (corner.x() - ground.bounds().minX());
        int y = (int) (corner.y() - ground.bounds().minY());
        return octrees.get(ground.zoneStamp(x, y), stamp -> {
            built.increment();
            return OctreeBuilder.build(ground, x, y);
        });
    }
}
