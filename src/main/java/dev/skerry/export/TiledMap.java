package dev.skerry.export;

import static dev.skerry.picture.Tileset.TILE_SIZE;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Layer;
import dev.skerry.engine.grid.Raster;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.WorldView;
import dev.skerry.picture.Tileset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a Tiled map holds, whichever of Tiled's two formats it is written in. */
record TiledMap(Raster terrain, List<Property> properties, List<MapObject> objects) {
    static final String FORMAT_VERSION = "1.8";
    static final String TILESET_NAME = "skerry";
    static final String TILESET_IMAGE = "tileset.png";
    static final String TERRAIN_LAYER = "terrain";
    static final String OBJECT_LAYER = "objects";
    static final int TERRAIN_LAYER_ID = 1;
    static final int OBJECT_LAYER_ID = 2;
    static final int FIRST_GID = Tileset.gid(Terrain.of(0));

    static final List<Tile> TILES = Terrain.ALL.stream().map(Tile::of).toList();

    record Tile(int id, String type, List<Property> properties) {

        static Tile of(Terrain terrain) {
            return new Tile(
                    terrain.code(),
                    terrain.name().toLowerCase(Locale.ROOT),
                    List.of(
                            Property.flag("walkable", terrain.isWalkable()),
                            Property.number("walkCost", terrain.walkCost()),
                            Property.number("sailCost", terrain.sailCost()),
                            Property.number("obstacleHeight", terrain.obstacleHeight())));
        }
    }

    /** A rectangle, or a point if it has no width, in pixels from the map's top left corner. */
    record MapObject(int id, String name, String type, Pixels place, List<Property> properties) {}

    record Pixels(long x, long y, int width, int height) {

        boolean isPoint() {
            return width == 0;
        }
    }

    static TiledMap of(WorldView view, Bounds area) {
        // The origin is text because libGDX reads an int property as 32 bits.
        List<Property> properties = List.of(
                Property.text("seed", view.spec().seed()),
                Property.number("generatorVersion", view.spec().generatorVersion()),
                Property.text("originX", area.minX()),
                Property.text("originY", area.minY()));
        Raster terrain = new Raster(area);
        Features features = Features.in(view, area, ground -> ground.copyInto(terrain, Layer.TERRAIN));
        return new TiledMap(terrain, properties, objects(features));
    }

    int width() {
        return terrain.bounds().width();
    }

    int height() {
        return terrain.bounds().height();
    }

    /** Writes one row's gids as decimal numbers between commas, which suits both formats. Returns their length. */
    int spellRow(int y, char[] text) {
        int length = 0;
        for (short code : terrain.row(y)) {
            int gid = FIRST_GID + code;
            if (gid >= 10) {
                text[length++] = (char) ('0' + gid / 10);
            }
            text[length++] = (char) ('0' + gid % 10);
            text[length++] = ',';
        }
        text[y == height() - 1 ? length - 1 : length++] = '\n';
        return length;
    }

    /** Room for {@link #spellRow}: two digits and a comma for each tile, and the end of the line. */
    char[] rowBuffer() {
        return new char[3 * width() + 1];
    }

    private static List<MapObject> objects(Features features) {
        Bounds area = features.area();
        List<MapObject> objects = new ArrayList<>();
        for (Features.Marker marker : features.markers()) {
            long x = (marker.position().x() - area.minX()) * TILE_SIZE + TILE_SIZE / 2;
            long y = (marker.position().y() - area.minY()) * TILE_SIZE + TILE_SIZE / 2;
            objects.add(new MapObject(
                    objects.size() + 1, marker.name(), marker.kind(), new Pixels(x, y, 0, 0), marker.properties()));
        }
        for (Box box : features.structures()) {
            Bounds tiles = box.footprint();
            Pixels place = new Pixels(
                    (tiles.minX() - area.minX()) * TILE_SIZE,
                    (tiles.minY() - area.minY()) * TILE_SIZE,
                    tiles.width() * TILE_SIZE,
                    tiles.height() * TILE_SIZE);
            objects.add(new MapObject(objects.size() + 1, "", "structure", place, Property.levels(box)));
        }
        return objects;
    }
}
