package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import dev.skerry.engine.model.Road;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.json.Colors;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import tools.jackson.core.JsonGenerator;

/**
 * Writes features as GeoJSON, from the bottom of a drawing to the top. A unit is one tile, and y is negated because
 * maps have it grow north. That also turns shells anticlockwise, as RFC 7946 asks.
 */
final class GeoJson {
    /** A plane in metres. Without it, GDAL and QGIS would take the coordinates for degrees. */
    private static final String CRS = "urn:ogc:def:crs:EPSG::3857";

    private final Bounds area;
    private final Outlines outlines;
    private final JsonGenerator json;

    private GeoJson(Bounds area, JsonGenerator json) {
        this.area = area;
        this.outlines = new Outlines(area);
        this.json = json;
    }

    static void write(WorldSpec spec, Features features, OutputStream out) {
        try (JsonGenerator json = Json.generator(out)) {
            new GeoJson(features.area(), json).writeCollection(spec, features);
        }
    }

    private void writeCollection(WorldSpec spec, Features features) {
        json.writeStartObject().writeStringProperty("type", "FeatureCollection");
        json.writeObjectPropertyStart("crs")
                .writeStringProperty("type", "name")
                .writePOJOProperty("properties", Map.of("name", CRS))
                .writeEndObject();
        json.writePOJOProperty("bbox", List.of(area.minX(), -area.maxY() - 1, area.maxX() + 1, -area.minY()))
                .writeStringProperty("seed", spec.seed())
                .writeNumberProperty("generatorVersion", spec.generatorVersion())
                .writeArrayPropertyStart("features");
        features.islands().forEach(this::writeIsland);
        for (River river : features.rivers()) {
            writeTrail("river", Property.ids(river.id(), river.islandId()), river.path());
        }
        features.roads().forEach(this::writeRoad);
        features.structures().forEach(this::writeStructure);
        features.markers().forEach(this::writeMarker);
        json.writeEndArray().writeEndObject();
    }

    private void writeIsland(Island island) {
        List<Property> properties = List.of(
                Property.text("id", island.id()),
                Property.text("name", island.name()),
                Property.text("color", Colors.hex(island.color())),
                Property.number("area", island.area()),
                Property.number("landArea", island.landArea()));
        writeFeature("island", properties, "Polygon", outlines.polygons(island.shape()), this::writePolygon);
    }

    private void writeRoad(Road road) {
        List<Property> properties = new ArrayList<>(Property.ids(road.id(), road.islandId()));
        properties.add(Property.text("from", road.from()));
        properties.add(Property.text("to", road.to()));
        writeTrail("road", properties, road.path());
    }

    private void writeTrail(String kind, List<Property> properties, Trail trail) {
        writeFeature(kind, properties, "LineString", outlines.lines(trail.points()), this::writeLine);
    }

    private void writeStructure(Box box) {
        List<Polygon> footprint = List.of(outlines.rectangle(box.footprint()));
        writeFeature("structure", Property.levels(box), "Polygon", footprint, this::writePolygon);
    }

    private void writeMarker(Features.Marker marker) {
        List<Property> properties = new ArrayList<>(marker.properties());
        properties.add(Property.text("name", marker.name()));
        List<Coordinate> position = List.of(outlines.middle(marker.position()));
        writeFeature(marker.kind(), properties, "Point", position, this::writePosition);
    }

    /** Writes nothing if the rectangle left no part of the geometry, and the Multi type if it left several. */
    private <T> void writeFeature(
            String kind, List<Property> properties, String type, List<T> parts, Consumer<T> writePart) {
        if (parts.isEmpty()) {
            return;
        }
        json.writeStartObject().writeStringProperty("type", "Feature");
        json.writeObjectPropertyStart("properties").writeStringProperty("kind", kind);
        properties.forEach(property -> json.writePOJOProperty(property.name(), property.value()));
        json.writeEndObject().writeObjectPropertyStart("geometry");
        if (parts.size() == 1) {
            json.writeStringProperty("type", type).writeName("coordinates");
            writePart.accept(parts.get(0));
        } else {
            json.writeStringProperty("type", "Multi" + type).writeArrayPropertyStart("coordinates");
            parts.forEach(writePart);
            json.writeEndArray();
        }
        json.writeEndObject().writeEndObject().writeRaw('\n');
    }

    private void writePolygon(Polygon polygon) {
        json.writeStartArray();
        writeLine(polygon.getExteriorRing().getCoordinates());
        for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
            writeLine(polygon.getInteriorRingN(hole).getCoordinates());
        }
        json.writeEndArray();
    }

    private void writeLine(Coordinate[] line) {
        json.writeStartArray();
        for (Coordinate position : line) {
            writePosition(position);
        }
        json.writeEndArray();
    }

    private void writePosition(Coordinate position) {
        json.writeStartArray();
        writeNumber((double) area.minX() + position.x);
        writeNumber(-((double) area.minY() + position.y));
        json.writeEndArray();
    }

    /** Every coordinate is whole or half, which a double holds exactly anywhere in the world. */
    private void writeNumber(double value) {
        if (value == Math.rint(value)) {
            json.writeNumber((long) value);
        } else {
            json.writeNumber(value);
        }
    }
}
