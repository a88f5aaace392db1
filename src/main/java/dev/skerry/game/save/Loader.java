package dev.skerry.game.save;

import dev.skerry.engine.generate.Generator;
import dev.skerry.game.CreatedGame;
import dev.skerry.game.Games;
import dev.skerry.game.Player;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.Quotas;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.Editor;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import dev.skerry.world.World;
import dev.skerry.world.Worlds;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Makes a new game from a save, wholly or not at all. */
@Service
class Loader {

    /** The largest whole number that JavaScript holds exactly, with room to go on playing. */
    private static final long MAX_REVISION = 1L << 52;

    private final Games games;
    private final Worlds worlds;
    private final Editor editor;
    private final PlayerTable players;
    private final Charts charts;
    private final Quotas quotas;
    private final JsonMapper json;

    Loader(
            Games games,
            Worlds worlds,
            Editor editor,
            PlayerTable players,
            Charts charts,
            Quotas quotas,
            JsonMapper json) {
        this.games = games;
        this.worlds = worlds;
        this.editor = editor;
        this.players = players;
        this.charts = charts;
        this.quotas = quotas;
        this.json = json;
    }

    /** Says so if a file is not a save, or is a newer one, before the fields that it may have are looked at. */
    static void requireReadable(Map<String, String> fields) {
        if (!SaveFile.FORMAT.equals(fields.get("format"))) {
            throw new ApiException(
                            HttpStatus.BAD_REQUEST,
                            "not_a_save",
                            "This is not a Skerry save, which has \"format\": \"" + SaveFile.FORMAT + "\".")
                    .at("format");
        }
        String version = fields.getOrDefault("version", "");
        if (version.matches("\\d{1,9}")) {
            requireVersion("version", Integer.parseInt(version), SaveFile.VERSION);
        }
    }

    CreatedGame load(SaveFile save) {
        requireWhole(save);
        World world = worlds.of(save.world());
        SaveReader reader = new SaveReader(world);
        EditedWorld draft = editor.draft(world, reader.paint(save.paint()), reader.structures(save.structures()));
        Charts.Findings shared = reader.chart("sharedChart", save.sharedChart());
        List<SaveReader.Member> party = reader.players(save.players(), draft::hasRoomAt);
        return games.create(world, save.rules(), save.revision(), game -> {
            editor.restore(game, draft);
            if (save.sharedChart() != null) {
                charts.add(game, charts.open(game), shared);
            }
            for (SaveReader.Member member : party) {
                long chart = charts.open(game);
                players.insert(game.id(), new Player(member.id(), member.name(), member.position(), chart));
                charts.add(game, chart, member.chart());
            }
        });
    }

    private void requireWhole(SaveFile save) {
        if (save.checksum() != null && !save.checksum().equalsIgnoreCase(save.checksumOfContents(json))) {
            throw SaveReader.damaged(
                    "checksum", "It does not match the contents. If you changed them on purpose, remove the checksum.");
        }
        requireVersion("version", save.version(), SaveFile.VERSION);
        requireVersion("world.generatorVersion", save.world().generatorVersion(), Generator.VERSION);
        Limits.requireWithin("revision", save.revision(), 0, MAX_REVISION);
        quotas.requirePlayers(save.players().size());
        boolean misplaced = save.rules().sharedFog()
                ? save.players().stream().anyMatch(player -> player.chart() != null)
                : save.sharedChart() != null;
        if (misplaced) {
            throw SaveReader.damaged(
                    "rules.sharedFog",
                    "With shared fog there is only sharedChart, and without it only players' charts.");
        }
    }

    private static void requireVersion(String field, int version, int newest) {
        if (version > newest) {
            throw new ApiException(
                            HttpStatus.BAD_REQUEST,
                            "save_too_new",
                            "This save has " + field + " " + version + ", and this server reads up to " + newest
                                    + ". Load it into a newer Skerry.")
                    .at(field);
        }
        if (version < 1) {
            throw SaveReader.damaged(field, "Versions start at 1.");
        }
    }
}
