package dev.skerry.game.save;

import dev.skerry.engine.sight.Explored;
import dev.skerry.game.Game;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.game.fog.Charts;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Turns a game into its save. */
@Service
class Saver {

    private final PlayerTable players;
    private final EditedWorlds worlds;
    private final Charts charts;
    private final JsonMapper json;

    Saver(PlayerTable players, EditedWorlds worlds, Charts charts, JsonMapper json) {
        this.players = players;
        this.worlds = worlds;
        this.charts = charts;
        this.json = json;
    }

    /** Writes the game as it is at one moment. The same game always gives the same bytes. */
    void write(String gameId, OutputStream out) {
        SaveFile save = worlds.read(gameId, this::contents);
        json.writeValue(out, save.withChecksum(save.checksumOfContents(json)));
    }

    private SaveFile contents(EditedWorld world) {
        Game game = world.game();
        boolean shared = game.rules().sharedFog();
        List<SaveFile.SavedPlayer> saved = players.all(game.id()).stream()
                .map(player -> new SaveFile.SavedPlayer(
                        player.id(), player.name(), player.position(), shared ? null : chart(player.chartId())))
                .toList();
        List<SaveFile.SavedPaint> paint = world.edits().paint().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(chunk -> new SaveFile.SavedPaint(
                        chunk.getKey().bounds().minX(),
                        chunk.getKey().bounds().minY(),
                        chunk.getValue().runs()))
                .toList();
        return new SaveFile(
                SaveFile.FORMAT,
                SaveFile.VERSION,
                world.spec(),
                game.rules(),
                game.revision(),
                saved,
                charts.shared(game).map(this::chart).orElse(null),
                world.edits().structures().stream().map(StructureJson::of).toList(),
                paint,
                null);
    }

    private SaveFile.SavedChart chart(long id) {
        Explored explored = charts.explored(id);
        List<SaveFile.SavedFog> fog = explored.chunks().stream()
                .map(chunk -> new SaveFile.SavedFog(
                        chunk.bounds().minX(),
                        chunk.bounds().minY(),
                        Base64.getEncoder().encodeToString(explored.bytes(chunk))))
                .toList();
        return new SaveFile.SavedChart(charts.discoveries(id), fog);
    }
}
