package dev.skerry.world;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.limit.Gate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Gives out sectors from memory, else the generator. */
@Service
public final class Sectors {
    private final Cache<List<Object>, Sector> cache =
            Caffeine.newBuilder().maximumSize(32).build();
    private final Gate gate;

    Sectors(Gate gate) {
        this.gate = gate;
    }

    /** The sector for a data call. */
    Sector use(WorldSpec spec, SectorPos pos) {
        return borrow(spec, pos);
    }

    /** The sector, built if need be, but not stored on this caller's account. */
    public Sector borrow(WorldSpec spec, SectorPos pos) {
        Sector sector = peek(spec, pos);
        return sector != null ? sector : gate.run(0, () -> cache.get(List.of(spec, pos), key -> build(spec, pos)));
    }

    /** The sector if it is in memory, else null. This does no work. */
    public @Nullable Sector peek(WorldSpec spec, SectorPos pos) {
        return cache.getIfPresent(List.of(spec, pos));
    }

    private static Sector build(WorldSpec spec, SectorPos pos) {
        throw new UnsupportedOperationException(spec + " " + pos);
    }
}
