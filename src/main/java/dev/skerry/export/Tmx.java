package dev.skerry.export;

import dev.skerry.picture.Tileset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.xml.transform.TransformerConfigurationException;
import org.xml.sax.SAXException;

/** Writes Tiled's XML format, with the terrain as CSV. */
final class Tmx {
    private final TiledMap map;
    private final Xml xml;

    private Tmx(TiledMap map, Xml xml) {
        this.map = map;
        this.xml = xml;
    }

    static void write(TiledMap map, OutputStream out) throws IOException {
        try {
            new Tmx(map, new Xml(out)).writeMap();
        } catch (SAXException | TransformerConfigurationException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void writeMap() throws SAXException {
        xml.element("map")
                .with("version", TiledMap.FORMAT_VERSION)
                .with("orientation", "orthogonal")
                .with("renderorder", "right-down")
                .with("infinite", 0)
                .with("width", map.width())
                .with("height", map.height())
                .with("tilewidth", Tileset.TILE_SIZE)
                .with("tileheight", Tileset.TILE_SIZE)
                .with("nextlayerid", TiledMap.OBJECT_LAYER_ID + 1)
                .with("nextobjectid", map.objects().size() + 1)
                .open();
        writeProperties(map.properties());
        writeTileset();
        writeTerrain();
        writeObjects();
        xml.close("map");
        xml.finish();
    }

    private void writeTileset() throws SAXException {
        xml.element("tileset")
                .with("firstgid", TiledMap.FIRST_GID)
                .with("name", TiledMap.TILESET_NAME)
                .with("tilewidth", Tileset.TILE_SIZE)
                .with("tileheight", Tileset.TILE_SIZE)
                .with("tilecount", TiledMap.TILES.size())
                .with("columns", Tileset.COLUMNS)
                .open();
        xml.element("image")
                .with("source", TiledMap.TILESET_IMAGE)
                .with("width", Tileset.WIDTH)
                .with("height", Tileset.HEIGHT)
                .empty();
        for (TiledMap.Tile tile : TiledMap.TILES) {
            xml.element("tile").with("id", tile.id()).with("type", tile.type()).open();
            writeProperties(tile.properties());
            xml.close("tile");
        }
        xml.close("tileset");
    }

    private void writeTerrain() throws SAXException {
        xml.element("layer")
                .with("id", TiledMap.TERRAIN_LAYER_ID)
                .with("name", TiledMap.TERRAIN_LAYER)
                .with("width", map.width())
                .with("height", map.height())
                .open();
        xml.element("data").with("encoding", "csv").open();
        char[] row = map.rowBuffer();
        for (int y = 0; y < map.height(); y++) {
            xml.text(row, map.spellRow(y, row));
        }
        xml.close("data");
        xml.close("layer");
    }

    private void writeObjects() throws SAXException {
        xml.element("objectgroup")
                .with("id", TiledMap.OBJECT_LAYER_ID)
                .with("name", TiledMap.OBJECT_LAYER)
                .open();
        for (TiledMap.MapObject object : map.objects()) {
            xml.element("object")
                    .with("id", object.id())
                    .with("name", object.name())
                    .with("type", object.type())
                    .with("x", object.place().x())
                    .with("y", object.place().y())
                    .with("width", object.place().width())
                    .with("height", object.place().height())
                    .open();
            writeProperties(object.properties());
            if (object.place().isPoint()) {
                xml.element("point").empty();
            }
            xml.close("object");
        }
        xml.close("objectgroup");
    }

    private void writeProperties(List<Property> properties) throws SAXException {
        xml.element("properties").open();
        for (Property property : properties) {
            xml.element("property")
                    .with("name", property.name())
                    .with("type", property.type())
                    .with("value", property.value())
                    .empty();
        }
        xml.close("properties");
    }
}
