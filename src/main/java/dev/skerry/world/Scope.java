package dev.skerry.world;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Sector;
import dev.skerry.platform.error.ApiException;
import io.swagger.v3.oas.annotations.Parameter;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** The part of a world whose things a call lists: a sector, or one island of it. */
@ParameterObject
record Scope(
        @Parameter(description = "The sector as sx,sy. By default 0,0, or that of the island or town.", example = "0,0")
        @Nullable
        SectorPos sector,

        @Parameter(description = "Only those of this island.", example = "island_0_0_0") @Nullable
        String island) {

    /** The scope, in the sector of the thing that the given parameter names. */
    Scope holding(String field, FeatureId id) {
        if (sector != null && !sector.equals(id.sector())) {
            throw ApiException.invalid(
                    field, id + " is not in sector " + sector.x() + "," + sector.y() + ". Give only one of the two.");
        }
        return new Scope(id.sector(), island);
    }

    /** Those of a sector's things that lie in this scope. */
    <T> SectorItems<T> list(World world, Function<Sector, Stream<T>> things, Function<T, FeatureId> islandOf) {
        FeatureId only =
                island == null ? null : Features.island(world, "island", island).id();
        SectorPos pos = Objects.requireNonNullElse(
                only == null ? sector : holding("island", only).sector(), SectorPos.HOME);
        return new SectorItems<>(
                pos,
                things.apply(world.sector(pos))
                        .filter(thing -> only == null || only.equals(islandOf.apply(thing)))
                        .toList());
    }
}
