package dev.skerry.game.save;

import dev.skerry.game.CreatedGame;
import dev.skerry.game.Uploads;
import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.limit.CreationLimiter;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.LargeBody;
import dev.skerry.platform.limit.Spool;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.io.InputStreamResource;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Games")
class SaveController {

    /** While a save is written, its fog is in memory both as bits and as text. */
    private static final int HEAP_PER_BYTE = 2;

    private final Saver saver;
    private final Loader loader;
    private final Uploads uploads;
    private final Gate gate;
    private final CreationLimiter creations;
    private final SaveSize largest;

    SaveController(
            Saver saver, Loader loader, Uploads uploads, Gate gate, CreationLimiter creations, SaveSize largest) {
        this.saver = saver;
        this.loader = loader;
        this.uploads = uploads;
        this.gate = gate;
        this.creations = creations;
        this.largest = largest;
    }

    @GetMapping(ApiPaths.GAME + "/save")
    @Operation(
            summary = "Save a game",
            description = "The whole game as one file, which any server can load. It holds the seed and no tokens.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = SaveFile.class)))
    void saveGame(@PathVariable String game, HttpServletResponse response) throws IOException {
        try (Spool spool = new Spool()) {
            Gate.Pass pass = gate.enter(HEAP_PER_BYTE * largest.bytes());
            try (pass) {
                spool.fill(out -> saver.write(game, out));
            }
            spool.send("skerry-" + game + ".json", MediaType.APPLICATION_JSON_VALUE, response);
        }
    }

    @PostMapping(path = ApiPaths.GAMES + "/load", consumes = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Load a game",
            description = "Makes a new game from a save. Players keep their ids, and the owner issues them new tokens.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = SaveFile.class))))
    ResponseEntity<CreatedGame> loadGame(@RequestBody @LargeBody InputStreamResource body, HttpServletRequest request)
            throws IOException {
        creations.charge(request);
        var form = new Uploads.Form<>(SaveFile.class, largest.allowance(), Loader::requireReadable);
        return uploads.read(body, form, loader::load).reply();
    }
}
