package dev.skerry.export;

import dev.skerry.picture.Tileset;
import java.io.OutputStream;
import tools.jackson.core.JsonGenerator;

/** Writes Tiled's JSON format. Phaser reads neither compressed layers nor outside tilesets, so it has neither. */
final class Tmj {
    private final TiledMap map;
    private final JsonGenerator json;

    private Tmj(TiledMap map, JsonGenerator json) {
        this.map = map;
        this.json = json;
    }

    static void write(TiledMap map, OutputStream out) {
        try (JsonGenerator json = Json.generator(out)) {
            new Tmj(map, json).writeMap();
        }
    }

    private void writeMap() {
        json.writeStartObject()
                .writeStringProperty("type", "map")
                .writeStringProperty("version", TiledMap.FORMAT_VERSION)
                .writeStringProperty("orientation", "orthogonal")
                .writeStringProperty("renderorder", "right-down")
                .writeBooleanProperty("infinite", false)
                .writeNumberProperty("width", map.width())
                .writeNumberProperty("height", map.height())
                .writeNumberProperty("tilewidth", Tileset.TILE_SIZE)
                .writeNumberProperty("tileheight", Tileset.TILE_SIZE)
                .writeNumberProperty("nextlayerid", TiledMap.OBJECT_LAYER_ID + 1)
                .writeNumberProperty("nextobjectid", map.objects().size() + 1)
                .writePOJOProperty("properties", map.properties());
        json.writeArrayPropertyStart("tilesets");
        writeTileset();
        json.writeEndArray().writeArrayPropertyStart("layers");
        writeTerrain();
        writeObjects();
        json.writeEndArray().writeEndObject();
    }

    private void writeTileset() {
        json.writeStartObject()
                .writeNumberProperty("firstgid", TiledMap.FIRST_GID)
                .writeStringProperty("name", TiledMap.TILESET_NAME)
                .writeStringProperty("image", TiledMap.TILESET_IMAGE)
                .writeNumberProperty("imagewidth", Tileset.WIDTH)
                .writeNumberProperty("imageheight", Tileset.HEIGHT)
                .writeNumberProperty("tilewidth", Tileset.TILE_SIZE)
                .writeNumberProperty("tileheight", Tileset.TILE_SIZE)
                .writeNumberProperty("tilecount", TiledMap.TILES.size())
                .writeNumberProperty("columns", Tileset.COLUMNS)
                .writeNumberProperty("margin", 0)
                .writeNumberProperty("spacing", 0)
                .writePOJOProperty("tiles", TiledMap.TILES)
                .writeEndObject();
    }

    private void writeTerrain() {
        startLayer(TiledMap.TERRAIN_LAYER_ID, TiledMap.TERRAIN_LAYER, "tilelayer")
                .writeNumberProperty("width", map.width())
                .writeNumberProperty("height", map.height())
                .writeArrayPropertyStart("data");
        char[] row = map.rowBuffer();
        for (int y = 0; y < map.height(); y++) {
            json.writeRaw(row, 0, map.spellRow(y, row));
        }
        json.writeEndArray().writeEndObject();
    }

    private void writeObjects() {
        startLayer(TiledMap.OBJECT_LAYER_ID, TiledMap.OBJECT_LAYER, "objectgroup")
                .writeStringProperty("draworder", "topdown")
                .writeArrayPropertyStart("objects");
        for (TiledMap.MapObject object : map.objects()) {
            json.writeStartObject()
                    .writeNumberProperty("id", object.id())
                    .writeStringProperty("name", object.name())
                    .writeStringProperty("type", object.type())
                    .writeNumberProperty("x", object.place().x())
                    .writeNumberProperty("y", object.place().y())
                    .writeNumberProperty("width", object.place().width())
                    .writeNumberProperty("height", object.place().height())
                    .writeNumberProperty("rotation", 0)
                    .writeBooleanProperty("visible", true)
                    .writePOJOProperty("properties", object.properties());
            if (object.place().isPoint()) {
                json.writeBooleanProperty("point", true);
            }
            json.writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    /** Tiled hides a layer that lacks opacity or visible, and Phaser needs its x and y. */
    private JsonGenerator startLayer(int id, String name, String type) {
        return json.writeStartObject()
                .writeNumberProperty("id", id)
                .writeStringProperty("name", name)
                .writeStringProperty("type", type)
                .writeNumberProperty("x", 0)
                .writeNumberProperty("y", 0)
                .writeNumberProperty("opacity", 1)
                .writeBooleanProperty("visible", true);
    }
}
