package dev.skerry.game.play;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.PlayerTable;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.game.edit.Structure;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.limit.Gate;
import dev.skerry.platform.limit.Limits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Reads quest logs. A chart keeps only ids, so this has to visit their sectors, and takes them a page at a time. */
@Service
class QuestLogs {

    private final PlayerTable players;
    private final EditedWorlds worlds;
    private final Charts charts;
    private final Limits limits;
    private final Gate gate;

    QuestLogs(PlayerTable players, EditedWorlds worlds, Charts charts, Limits limits, Gate gate) {
        this.players = players;
        this.worlds = worlds;
        this.charts = charts;
        this.limits = limits;
        this.gate = gate;
    }

    private record Snapshot(EditedWorld world, Explored explored, List<FeatureId> found) {}

    /** The page that starts after so many discoveries. */
    QuestLog get(String gameId, String playerId, int after) {
        return gate.run(0, () -> page(snapshot(gameId, playerId), after));
    }

    private Snapshot snapshot(String gameId, String playerId) {
        return worlds.read(gameId, world -> {
            long chart = players.get(gameId, playerId).chartId();
            return new Snapshot(world, charts.explored(chart), charts.discoveries(chart));
        });
    }

    private QuestLog page(Snapshot now, int after) {
        List<FeatureId> ids = onePage(now.found().stream().skip(after).toList(), now.world());
        Map<FeatureId, Object> features = new HashMap<>();
        ids.stream().collect(Collectors.groupingBy(FeatureId::sector)).forEach((pos, here) -> {
            Sector sector = now.world().sector(pos);
            here.forEach(id -> find(sector, id, now.explored()).ifPresent(feature -> features.put(id, feature)));
        });
        List<Object> found =
                ids.stream().filter(features::containsKey).map(features::get).toList();
        long end = (long) after + ids.size();
        return new QuestLog(
                only(QuestLog.FoundIsland.class, found),
                only(Town.class, found),
                only(Dock.class, found),
                after == 0 ? structures(now) : List.of(),
                end < now.found().size() ? Long.toString(end) : null);
    }

    /** As many of the first ids as lie in the sectors that one request may touch. */
    private List<FeatureId> onePage(List<FeatureId> ids, TerrainView world) {
        long allowed = Math.max(1, limits.touchableSectors(world));
        Set<SectorPos> sectors = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            if (sectors.add(ids.get(i).sector()) && sectors.size() > allowed) {
                return ids.subList(0, i);
            }
        }
        return ids;
    }

    /** Nothing only for an id that somebody wrote into a save by hand. */
    private static Optional<?> find(Sector sector, FeatureId id, Explored explored) {
        return switch (id.kind()) {
            case ISLAND -> at(sector.islands(), id).map(island -> QuestLog.FoundIsland.of(island, explored));
            case TOWN -> at(sector.towns(), id);
            case DOCK -> at(sector.docks(), id);
            case ROAD, RIVER -> Optional.empty();
        };
    }

    private static <T> Optional<T> at(List<T> features, FeatureId id) {
        return features.stream().skip(id.index()).findFirst();
    }

    private static List<StructureJson> structures(Snapshot now) {
        return now.world().edits().structures().stream()
                .map(built -> new Structure(
                        built.id(),
                        built.boxes().stream()
                                .flatMap(box -> Structure.exploredPart(box, now.explored()))
                                .toList()))
                .filter(seen -> !seen.boxes().isEmpty())
                .map(StructureJson::of)
                .toList();
    }

    private static <T> List<T> only(Class<T> type, List<Object> features) {
        return features.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
