package dev.skerry.platform.json;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Trail;
import dev.skerry.engine.model.FeatureId;
import java.util.function.BiConsumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Writes the engine's types in the forms that clients know. */
final class GridWriters {
    private GridWriters() {}

    static void addTo(SimpleModule module) {
        add(module, Point.class, (point, json) -> pair(point.x(), point.y(), json));
        add(module, SectorPos.class, (pos, json) -> pair(pos.x(), pos.y(), json));
        add(module, FeatureId.class, (id, json) -> json.writeString(id.toString()));
        add(module, Trail.class, GridWriters::trail);
        add(module, Shape.class, (shape, json) -> new ShapeRows(json).write(shape));
    }

    private static <T> void add(SimpleModule module, Class<T> type, BiConsumer<T, JsonGenerator> writer) {
        module.addSerializer(type, new ValueSerializer<T>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializationContext context) {
                writer.accept(value, json);
            }
        });
    }

    private static void pair(long first, long second, JsonGenerator json) {
        json.writeStartArray().writeNumber(first).writeNumber(second).writeEndArray();
    }

    private static void trail(Trail trail, JsonGenerator json) {
        json.writeStartArray();
        trail.points().forEach(point -> pair(point.x(), point.y(), json));
        json.writeEndArray();
    }

    /** Groups a shape's runs into one object for each row that has any. */
    private static final class ShapeRows {
        private final JsonGenerator json;
        private boolean inRow;
        private long rowY;

        ShapeRows(JsonGenerator json) {
            this.json = json;
        }

        void write(Shape shape) {
            json.writeStartArray();
            shape.forEachRun(this::run);
            endRow();
            json.writeEndArray();
        }

        private void run(long y, long firstX, long lastX) {
            if (!inRow || y != rowY) {
                endRow();
                json.writeStartObject().writeNumberProperty("y", y).writeArrayPropertyStart("runs");
                inRow = true;
                rowY = y;
            }
            pair(firstX, lastX, json);
        }

        private void endRow() {
            if (inRow) {
                json.writeEndArray().writeEndObject();
            }
        }
    }
}
