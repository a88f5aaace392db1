package dev.skerry.game.edit;

import dev.skerry.game.Attempt;
import dev.skerry.game.Caller;
import dev.skerry.game.Games;
import dev.skerry.game.Secrets;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.http.Items;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(ApiPaths.GAME + "/structures")
@Tag(name = "Edits")
class StructureController {

    private static final String ID = "As given when it was built.";
    private static final String EXAMPLE_ID = "3f2a9c0d1e8b7a654321";

    private final Games games;
    private final EditedWorlds worlds;
    private final Editor editor;

    StructureController(Games games, EditedWorlds worlds, Editor editor) {
        this.games = games;
        this.worlds = worlds;
        this.editor = editor;
    }

    record NewStructure(
            @Schema(description = "Up to 256 boxes within 256 x 256 tiles.")
            List<BoxCorners> boxes) {}

    record BuiltStructure(String id, long revision) {}

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Build a structure",
            description = "Its boxes block sight, and movement too where they take the cell that a walker stands in or"
                    + " the one above. Refused with 409 if a player would be left on a blocked tile.")
    @ApiResponse(
            responseCode = "201",
            description = "Created",
            content = @Content(schema = @Schema(implementation = BuiltStructure.class)))
    ResponseEntity<byte[]> buildStructure(
            @AuthenticationPrincipal Caller caller,
            @Parameter(description = Attempt.DESCRIPTION, example = "wall-1")
                    @RequestHeader(name = Attempt.HEADER, required = false)
                    @Nullable
                    String key,
            @RequestBody NewStructure body) {
        EditedWorld world = worlds.get(caller.gameId());
        Structure structure = Structure.of(Secrets.newId(), body.boxes(), world);
        byte[] reply = games.writeOnce(
                new Attempt(caller, key, "build " + structure.boxes()),
                () -> editor.build(world, structure)
                        .andThen(built -> new BuiltStructure(structure.id(), built.revision())));
        return Attempt.reply(HttpStatus.CREATED, reply);
    }

    @GetMapping
    @Operation(summary = "List the structures", description = "In the order in which they were built.")
    Items<StructureJson> listStructures(@PathVariable String game) {
        return new Items<>(worlds.get(game).edits().structures().stream()
                .map(StructureJson::of)
                .toList());
    }

    @GetMapping("/{id}")
    @Operation(summary = "Get a structure", description = "Its boxes, as they were given.")
    StructureJson getStructure(
            @PathVariable String game, @Parameter(description = ID, example = EXAMPLE_ID) @PathVariable String id) {
        return StructureJson.of(worlds.get(game).edits().structure(id));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a structure", description = "Players see past it from their next move on.")
    void deleteStructure(
            @AuthenticationPrincipal Caller caller,
            @Parameter(description = Attempt.DESCRIPTION, example = "wall-1-gone")
                    @RequestHeader(name = Attempt.HEADER, required = false)
                    @Nullable
                    String key,
            @Parameter(description = ID, example = EXAMPLE_ID) @PathVariable String id) {
        games.writeOnce(new Attempt(caller, key, "demolish " + id), () -> editor.demolish(id));
    }
}
