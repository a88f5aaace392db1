package dev.skerry.game.save;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.TerrainView;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.sight.ChunkPos;
import dev.skerry.engine.sight.Explored;
import dev.skerry.game.Player;
import dev.skerry.game.edit.PaintedChunk;
import dev.skerry.game.edit.Structure;
import dev.skerry.game.edit.StructureJson;
import dev.skerry.game.fog.Charts;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.limit.Limits;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Checks the parts of a save against its world, and turns them into a game's. Each refusal names the faulty part. */
final class SaveReader {

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,32}");
    private static final Set<FeatureId.Kind> DISCOVERABLE =
            Set.of(FeatureId.Kind.ISLAND, FeatureId.Kind.TOWN, FeatureId.Kind.DOCK);

    private final TerrainView world;

    SaveReader(TerrainView world) {
        this.world = world;
    }

    record Member(String id, String name, Point position, Charts.Findings chart) {}

    static ApiException damaged(String field, @Nullable String fault) {
        return new ApiException(
                        HttpStatus.BAD_REQUEST, "damaged_save", "The save is damaged at " + field + ": " + fault)
                .at(field);
    }

    /** Reads each item of a list, and blames that item for whatever goes wrong. */
    private static <T, R> List<R> each(String field, List<T> items, Function<T, R> reader) {
        List<R> results = new ArrayList<>();
        for (T item : items) {
            try {
                results.add(reader.apply(item));
            } catch (IllegalArgumentException | ApiException fault) {
                throw damaged(field + "[" + results.size() + "]", fault.getMessage());
            }
        }
        return results;
    }

    Map<ChunkPos, PaintedChunk> paint(List<SaveFile.SavedPaint> saved) {
        Set<ChunkPos> taken = new HashSet<>();
        return each(
                        "paint",
                        saved,
                        paint -> Map.entry(chunk(paint.x(), paint.y(), taken), PaintedChunk.parse(paint.runs())))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    List<Structure> structures(List<StructureJson> saved) {
        Set<String> taken = new HashSet<>();
        return each(
                "structures", saved, structure -> Structure.of(id(structure.id(), taken), structure.boxes(), world));
    }

    List<Member> players(List<SaveFile.SavedPlayer> saved, Predicate<Point> hasRoom) {
        List<Charts.Findings> charts = IntStream.range(0, saved.size())
                .mapToObj(i -> chart("players[" + i + "].chart", saved.get(i).chart()))
                .toList();
        Set<String> taken = new HashSet<>();
        return each("players", saved, player -> {
            Charts.Findings chart = charts.get(taken.size());
            Point position = Limits.requireInside(world, "position", player.position());
            require(hasRoom.test(position), "The player stands on a blocked tile.");
            return new Member(id(player.id(), taken), Player.cleanName(player.name()), position, chart);
        });
    }

    Charts.Findings chart(String field, SaveFile.@Nullable SavedChart saved) {
        if (saved == null) {
            return Charts.Findings.NONE;
        }
        Set<ChunkPos> chunks = new HashSet<>();
        Explored.Builder tiles = new Explored.Builder();
        each(field + ".fog", saved.fog(), fog -> tiles.put(chunk(fog.x(), fog.y(), chunks), bits(fog.tiles())));
        Set<FeatureId> found = new HashSet<>();
        List<FeatureId> features = each(field + ".discoveries", saved.discoveries(), id -> {
            require(DISCOVERABLE.contains(id.kind()), "Only islands, towns and docks are discovered.");
            require(found.add(id), "It is listed twice.");
            return id;
        });
        return new Charts.Findings(tiles.build(), features);
    }

    private ChunkPos chunk(long x, long y, Set<ChunkPos> taken) {
        Limits.requireInside(world, x, y);
        require(
                x % ChunkPos.SIDE == 0 && y % ChunkPos.SIDE == 0,
                "x and y must be multiples of " + ChunkPos.SIDE + ".");
        ChunkPos chunk = ChunkPos.containing(x, y);
        require(taken.add(chunk), "This chunk is listed twice.");
        return chunk;
    }

    private static byte[] bits(String base64) {
        byte[] bits = Base64.getDecoder().decode(base64);
        require(bits.length == Explored.CHUNK_BYTES, "tiles must be " + Explored.CHUNK_BYTES + " bytes in Base64.");
        return bits;
    }

    private static String id(String id, Set<String> taken) {
        require(ID.matcher(id).matches(), "An id must be 1 to 32 letters, digits, _ and -.");
        require(taken.add(id), "This id is listed twice.");
        return id;
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
