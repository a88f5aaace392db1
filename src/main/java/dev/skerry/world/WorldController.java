package dev.skerry.world;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.database.Transactions;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.CreationLimiter;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.openapi.ApiDocument;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Worlds")
class WorldController {
    private static final int MAX_PAGE = 1_000;

    private final Worlds worlds;
    private final WorldTable table;
    private final Transactions transactions;
    private final CreationLimiter creations;

    WorldController(Worlds worlds, WorldTable table, Transactions transactions, CreationLimiter creations) {
        this.worlds = worlds;
        this.table = table;
        this.transactions = transactions;
        this.creations = creations;
    }

    @Schema(name = "World")
    record WorldReply(
            String id,
            String seed,
            Settings settings,
            int generatorVersion,

            @Schema(description = "A walkable tile on home's largest island.")
            Point spawn) {
        static WorldReply of(World world) {
            WorldSpec spec = world.spec();
            return new WorldReply(
                    world.id(),
                    spec.seed(),
                    spec.settings(),
                    spec.generatorVersion(),
                    world.sector(SectorPos.HOME).spawn());
        }
    }

    record StoredWorld(String id, String seed, Settings settings, int generatorVersion) {
        static StoredWorld of(WorldSpec spec) {
            return new StoredWorld(Seeds.idOf(spec), spec.seed(), spec.settings(), spec.generatorVersion());
        }
    }

    record WorldPage(
            List<StoredWorld> items,

            @Schema(description = "The value of `after` for the next page, or null on the last.") @Nullable
            String next) {}

    @GetMapping(ApiPaths.WORLD)
    @Operation(
            summary = "Get a world",
            description =
                    "A seed is itself the id of its world with default settings, so there is nothing to create first.")
    WorldReply getWorld(World world) {
        return WorldReply.of(world);
    }

    @PostMapping(ApiPaths.WORLDS)
    @Operation(
            summary = "Create a world",
            description =
                    "For other settings, or a seed that does not fit in a URL. The id follows from seed and settings, so a repeat gives the same world.")
    WorldReply createWorld(
            @RequestBody(required = false) @Nullable NewWorld body,
            HttpServletRequest request,
            HttpServletResponse response) {
        World world =
                worlds.of(Objects.requireNonNullElse(body, NewWorld.RANDOM).spec());
        creations.charge(request);
        // Built first, so that a request which the gate refuses stores nothing.
        WorldReply reply = WorldReply.of(world);
        transactions.run(() -> worlds.pin(world));
        response.setHeader(HttpHeaders.CONTENT_LOCATION, ApiPaths.WORLDS + "/" + world.id());
        return reply;
    }

    @GetMapping(ApiPaths.WORLDS)
    @SecurityRequirement(name = ApiDocument.OPERATOR_KEY)
    @Operation(
            summary = "List the stored worlds",
            description = "Those created by POST or used by a game, in order of id. Needs the operator key.")
    WorldPage listWorlds(
            @Parameter(description = "Start after this id.", example = "0") @RequestParam(required = false) @Nullable
                    String after,
            @Parameter(description = "Up to 1,000.", example = "100") @RequestParam(defaultValue = "100") int limit) {
        Limits.requireWithin("limit", limit, 1, MAX_PAGE);
        List<StoredWorld> found = table.page(Objects.requireNonNullElse(after, ""), limit + 1).stream()
                .map(StoredWorld::of)
                .toList();
        return found.size() > limit
                ? new WorldPage(found.subList(0, limit), found.get(limit - 1).id())
                : new WorldPage(found, null);
    }

    @DeleteMapping(ApiPaths.WORLD)
    @SecurityRequirement(name = ApiDocument.OPERATOR_KEY)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete a stored world",
            description = "Refused with 409 while a game uses it. Needs the operator key.")
    void deleteWorld(World world) {
        transactions.run(() -> worlds.delete(world));
        worlds.forget(world);
    }
}
