package dev.skerry.world;

import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.http.ParameterText;
import dev.skerry.platform.json.GridReaders;
import dev.skerry.platform.limit.Limits;
import java.util.Optional;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** One end of a journey as a client names it: a tile, or the id of a town or dock. */
@JsonDeserialize(using = Destination.Reader.class)
public sealed interface Destination {

    /** Reads {@code x,y} or an id. */
    static Destination parse(String field, String text) {
        Optional<FeatureId> place = FeatureId.parse(text)
                .filter(id -> id.kind() == FeatureId.Kind.TOWN || id.kind() == FeatureId.Kind.DOCK);
        try {
            return place.isPresent() ? new Feature(place.get()) : new Tile(ParameterText.point(text.strip()));
        } catch (IllegalArgumentException notATile) {
            throw ApiException.invalid(
                    field, field + " must be a tile or the id of a town or dock, not '" + text + "'.");
        }
    }

    /** Where it is, near enough to check limits by. For a tile this reads no terrain. */
    default Point locate(WorldView view, String field) {
        return resolve(view, field);
    }

    /** The tile at which the journey ends. For a town, by id or by its tile, that is its gate. */
    Point resolve(WorldView view, String field);

    /** Named by its coordinates. */
    record Tile(Point point) implements Destination {
        @Override
        public Point locate(WorldView view, String field) {
            return Limits.requireInside(view, field, point);
        }

        @Override
        public Point resolve(WorldView view, String field) {
            var ground = view.groundAt(locate(view, field));
            Town town = ground.value(Layer.TERRAIN, point) == Terrain.TOWN.code()
                    ? view.sector(ground.pos()).townAt(point)
                    : null;
            return town == null ? point : town.gate();
        }
    }

    /** Named by its id. */
    record Feature(FeatureId id) implements Destination {
        @Override
        public Point resolve(WorldView view, String field) {
            return id.kind() == FeatureId.Kind.TOWN
                    ? Features.town(view, field, id.toString()).gate()
                    : Features.dock(view, field, id.toString()).position();
        }
    }

    /** Reads {@code [x, y]}, or text as {@link #parse} does. */
    final class Reader extends ValueDeserializer<Destination> {
        @Override
        public Destination deserialize(JsonParser json, DeserializationContext context) {
            return json.isExpectedStartArrayToken()
                    ? new Tile(GridReaders.point(json))
                    : parse(String.valueOf(json.currentName()), json.getString());
        }
    }
}
