package dev.skerry.world;

import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldView;
import dev.skerry.platform.error.ApiException;
import dev.skerry.platform.json.GridReaders;
import dev.skerry.platform.limit.Limits;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** One end of a journey as a client names it: a tile, or the id of a town or dock. */
@JsonDeserialize(using = Destination.Reader.class)
public sealed interface Destination {

    /** Reads {@code x,y} or an id. */
    static Destination parse(String field, String text) {
        Matcher pair = Tile.FORM.matcher(text.strip());
        if (pair.matches()) {
            return new Tile(new Point(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))));
        }
        return FeatureId.parse(text)
                .filter(id -> id.kind() == FeatureId.Kind.TOWN || id.kind() == FeatureId.Kind.DOCK)
                .map(Feature::new)
                .orElseThrow(() -> ApiException.invalid(
                        field, field + " must be a tile or the id of a town or dock, not '" + text + "'."));
    }

    /** The tile at which the journey ends. For a town, by id or by its tile, that is its gate. */
    Point resolve(WorldView view, String field);

    /** Named by its coordinates. */
    record Tile(Point point) implements Destination {
        private static final Pattern FORM =
                Pattern.compile("[\\[(]?\\s*([-+]?\\d{1,18})\\s*,\\s*([-+]?\\d{1,18})\\s*[\\])]?");

        @Override
        public Point resolve(WorldView view, String field) {
            Limits.requireInside(view, field, point);
            var ground = view.groundAt(point);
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
            Sector sector = view.sector(id.sector());
            var places = id.kind() == FeatureId.Kind.TOWN
                    ? sector.towns().stream().map(Town::gate)
                    : sector.docks().stream().map(Dock::position);
            String kind = id.kind().name().toLowerCase(Locale.ROOT);
            return places.skip(id.index())
                    .findFirst()
                    .orElseThrow(() -> ApiException.notFound(
                                    kind + "_not_found", "This world has no " + kind + " '" + id + "'.")
                            .at(field));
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
