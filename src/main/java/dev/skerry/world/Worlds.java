package dev.skerry.world;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Service;

/** Finds worlds by id, and keeps the ones that must be remembered. */
@Service
public final class Worlds {
    private static final int REMEMBERED = 4_096;

    /** A world never changes, so this only bounds how long another node's delete goes unnoticed. */
    private static final Duration RECHECK = Duration.ofSeconds(30);

    private static final Pattern DERIVED_ID = Pattern.compile("[\\w-]*~[\\w~-]*");

    private final WorldTable table;
    private final SectorTable sectorTable;
    private final Sectors sectors;
    private final Limits limits;
    private final Cache<String, WorldSpec> stored = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(RECHECK)
            .build();

    Worlds(WorldTable table, SectorTable sectorTable, Sectors sectors, Limits limits) {
        this.table = table;
        this.sectorTable = sectorTable;
        this.sectors = sectors;
        this.limits = limits;
    }

    /** The world with this id: 400 if it cannot be an id, and 404 if it was never created. */
    public World get(String typedId) {
        String id = typedId.strip();
        if (Seeds.isBare(id)) {
            return new World(id, WorldSpec.ofSeed(id), sectors);
        }
        WorldSpec spec = stored.getIfPresent(id);
        if (spec == null) {
            spec = load(id);
            stored.put(id, spec);
        }
        return new World(id, spec, sectors);
    }

    /** The world of a spec, stored or not. */
    public World of(WorldSpec spec) {
        return new World(Seeds.idOf(spec), spec, sectors);
    }

    /** Makes sure that the world has a row for a game to refer to, and locks it, within the caller's transaction. */
    public void keep(World world) {
        if (table.lock(world.id())) {
            return;
        }
        if (table.count() >= limits.worlds()) {
            throw ApiException.quota("This server holds its limit of " + limits.worlds()
                    + " worlds. Worlds named by a plain seed are still served.");
        }
        table.insert(world.id(), world.spec());
    }

    /**
     * Removes a row that was kept only for games once none is left, within the caller's transaction. Finished games
     * would otherwise fill the quota of worlds.
     */
    public void release(String id, BooleanSupplier stillPlayed) {
        if (table.lock(id) && !stillPlayed.getAsBoolean()) {
            table.deleteUnlessPinned(id);
            stored.invalidate(id);
        }
    }

    /** Stores the world until the operator deletes it, within the caller's transaction. */
    void pin(World world) {
        keep(world);
        table.pin(world.id());
    }

    /** Removes a world's row and stored sectors, within the caller's transaction. */
    void delete(World world) {
        try {
            if (!table.delete(world.id())) {
                throw unknown(world.id());
            }
        } catch (DataIntegrityViolationException inUse) {
            throw ApiException.conflict("world_in_use", "A game is played on this world. Delete the game first.");
        }
        sectorTable.deleteWorld(world.id());
    }

    /** Drops what is remembered of a deleted world. */
    void forget(World world) {
        stored.invalidate(world.id());
        sectors.forget(world.spec());
    }

    private WorldSpec load(String id) {
        if (!DERIVED_ID.matcher(id).matches()) {
            throw ApiException.invalid(
                    "world",
                    "'" + id + "' is not a world id. Use a seed of 1 to 64 letters, digits, _ and - other than null and"
                            + " undefined, or the id that POST /api/v1/worlds gives for any seed.");
        }
        return table.find(id).orElseThrow(() -> unknown(id));
    }

    private static ApiException unknown(String id) {
        return ApiException.notFound(
                        "world_not_found", "No world '" + id + "' is stored here. POST /api/v1/worlds creates one.")
                .at("world");
    }
}
