package dev.skerry.world;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.SectorKind;
import dev.skerry.platform.http.ApiPaths;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Worlds")
class SectorController {

    @Schema(name = "Sector")
    record SectorReply(
            SectorKind kind,
            Bounds bounds,
            int islandCount,
            int townCount,
            int lakeCount,
            int riverCount,
            int landArea,

            @Schema(description = "A hash of all that the sector holds, names aside.")
            String fingerprint) {}

    /** A fingerprint takes a pass over every tile. The keys are compared by identity. */
    private final LoadingCache<Sector, String> fingerprints =
            Caffeine.newBuilder().weakKeys().build(Fingerprint::of);

    @GetMapping(ApiPaths.WORLD + "/sectors/{sx}/{sy}")
    @Operation(
            summary = "Get a sector",
            description =
                    "Each sector holds one archipelago. Sector 0,0 is home, and both numbers may be any 32-bit integer.")
    SectorReply getSector(
            World world,
            @Parameter(description = "Sectors east of home.", example = "0") @PathVariable int sx,
            @Parameter(description = "Sectors south of home.", example = "0") @PathVariable int sy) {
        Sector sector = world.sector(new SectorPos(sx, sy));
        return new SectorReply(
                sector.kind(),
                sector.ground().bounds(),
                sector.islands().size(),
                sector.towns().size(),
                sector.lakeCount(),
                sector.rivers().size(),
                sector.landArea(),
                fingerprints.get(sector));
    }
}
