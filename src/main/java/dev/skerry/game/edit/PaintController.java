package dev.skerry.game.edit;

import dev.skerry.game.Games;
import dev.skerry.game.Uploads;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.LargeBody;
import dev.skerry.platform.limit.Limits;
import dev.skerry.platform.limit.Rect;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import org.springframework.core.io.InputStreamResource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.GAME + "/region")
@Tag(name = "Edits")
class PaintController {

    private final Games games;
    private final EditedWorlds worlds;
    private final Editor editor;
    private final Uploads uploads;
    private final Limits limits;

    PaintController(Games games, EditedWorlds worlds, Editor editor, Uploads uploads, Limits limits) {
        this.games = games;
        this.worlds = worlds;
        this.editor = editor;
        this.uploads = uploads;
        this.limits = limits;
    }

    @PutMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Paint terrain",
            description = "All or nothing. Refused with 409 if a player would be left on a blocked tile.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = NewPaint.class))))
    Revision paintRegion(@PathVariable String game, @RequestBody @LargeBody InputStreamResource body)
            throws IOException {
        EditedWorld world = worlds.get(game);
        return uploads.read(body, NewPaint.form(limits), paint -> lay(world, paint.patch(world, limits)));
    }

    @DeleteMapping
    @Operation(
            summary = "Take paint off",
            description = "Gives a rectangle, by default the home sector, the world's terrain again. Structures stay.")
    Revision eraseRegion(@PathVariable String game, Rect rect) {
        EditedWorld world = worlds.get(game);
        return lay(world, Patch.bare(rect.resolve(world, limits)));
    }

    private Revision lay(EditedWorld world, Patch patch) {
        return games.write(world.game().id(), editor.paint(world, patch));
    }
}
