package dev.skerry.world;

import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.FeatureId.Kind;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Finds a world's islands, towns, docks, roads and rivers by id. */
final class Features {
    private Features() {}

    static Island island(World world, String field, String id) {
        return find(world, Kind.ISLAND, Sector::islands, id).orElseThrow(() -> unknown(Kind.ISLAND, field, id));
    }

    static Town town(WorldView world, String field, String id) {
        return find(world, Kind.TOWN, Sector::towns, id).orElseThrow(() -> unknown(Kind.TOWN, field, id));
    }

    static Dock dock(WorldView world, String field, String id) {
        return find(world, Kind.DOCK, Sector::docks, id).orElseThrow(() -> unknown(Kind.DOCK, field, id));
    }

    static Road road(World world, String id) {
        return find(world, Kind.ROAD, Sector::roads, id).orElseThrow(() -> unknown(Kind.ROAD, "id", id));
    }

    static River river(World world, String id) {
        return find(world, Kind.RIVER, Sector::rivers, id).orElseThrow(() -> unknown(Kind.RIVER, "id", id));
    }

    private static <T> Optional<T> find(WorldView world, Kind kind, Function<Sector, List<T>> list, String text) {
        return FeatureId.parse(text).filter(id -> id.kind() == kind).flatMap(id -> {
            List<T> all = list.apply(world.sector(id.sector()));
            return id.index() < all.size() ? Optional.of(all.get(id.index())) : Optional.empty();
        });
    }

    private static ApiException unknown(Kind kind, String field, String id) {
        String name = kind.name().toLowerCase(Locale.ROOT);
        return ApiException.notFound(
                        name + "_not_found",
                        "This world has no " + name + " '" + id + "'. GET /" + name + "s lists their ids.")
                .at(field);
    }
}
