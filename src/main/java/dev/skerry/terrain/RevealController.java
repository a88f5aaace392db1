package dev.skerry.terrain;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.sight.Gaze;
import dev.skerry.engine.sight.Reveal;
import dev.skerry.engine.sight.Sight;
import dev.skerry.game.edit.BoxCorners;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({ApiPaths.WORLD, ApiPaths.GAME})
@Tag(name = "Routes and sight")
class RevealController {
    private final Sight sight;
    private final Limits limits;
    private final Gate gate;

    RevealController(Sight sight, Limits limits, Gate gate) {
        this.sight = sight;
        this.limits = limits;
        this.gate = gate;
    }

    @ParameterObject
    record RevealQuery(
            @Parameter(description = "The viewer's tile.", example = "256", required = true)
            long x,

            @Parameter(description = "The viewer's tile.", example = "256", required = true)
            long y,

            @Parameter(description = "The viewer's level, 0 to 63. By default the tile's height.", example = "55")
            @Nullable
            Integer z,

            @Parameter(
                    description = "How many levels above z the flood may rise, 0 to 63. By default 3.",
                    example = "3")
            @Nullable
            Integer eyeHeight,

            @Parameter(description = "In tiles, up to 128. By default 24.", example = "8") @Nullable
            Integer radius,

            @Parameter(description = "Whether to list the reached cells too.", example = "false") @Nullable
            Boolean spaces) {}

    @Schema(name = "Reveal")
    record RevealReply(
            @Schema(description = "The tiles with a reached cell and their neighbours, within the radius.")
            Shape shape,

            @Schema(description = "How many cells the flood reached: 0 from inside a solid.")
            int cellCount,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @ArraySchema(
                    arraySchema = @Schema(description = "Those cells as disjoint boxes, if asked for."),
                    schema = @Schema(implementation = BoxCorners.class))
            @Nullable
            Stream<BoxCorners> spaces) {}

    @GetMapping("/reveal")
    @Operation(
            summary = "See what a viewer sees",
            description = "Floods empty space from the viewer's cell, never above the eye line. A closed room stays"
                    + " dark, a doorway lets the flood in, and it pours over any wall lower than the eye.")
    RevealReply getReveal(TerrainView view, RevealQuery query) {
        Reveal reveal = reveal(view, gaze(view, query));
        Stream<BoxCorners> spaces =
                Boolean.TRUE.equals(query.spaces()) ? reveal.spaces().map(BoxCorners::of) : null;
        return new RevealReply(reveal.shape(), reveal.cellCount(), spaces);
    }

    private Gaze gaze(TerrainView view, RevealQuery query) {
        Point tile = Limits.requireInside(view, query.x(), query.y());
        int eyeHeight = Objects.requireNonNullElse(query.eyeHeight(), Gaze.DEFAULT_EYE_HEIGHT);
        int maxRadius = Math.min(limits.revealRadius(), Gaze.MAX_RADIUS);
        int radius = Objects.requireNonNullElse(query.radius(), Math.min(Gaze.DEFAULT_RADIUS, maxRadius));
        Limits.requireWithin("eyeHeight", eyeHeight, 0, Gaze.MAX_EYE_HEIGHT);
        Limits.requireWithin("radius", radius, 0, maxRadius);
        if (query.z() == null) {
            return Gaze.standing(view, tile, eyeHeight, radius);
        }
        Limits.requireWithin("z", query.z(), 0, Gaze.MAX_Z);
        return new Gaze(tile, query.z(), eyeHeight, radius);
    }

    /** A flood is quick, but one across a border holds a sector in memory while it waits for the next. */
    private Reveal reveal(TerrainView view, Gaze gaze) {
        Bounds area = gaze.tiles(view.extent());
        return area.sectors(view.sectorSize()).size() == 1
                ? sight.reveal(view, gaze)
                : gate.run(Gate.sectorBytes(view, area), () -> sight.reveal(view, gaze));
    }
}
