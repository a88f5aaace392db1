package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.River;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The rules of fields, terrain, islands, lakes and rivers. */
final class LandRules {
    private final Specimen it;
    private final PlainCoast plain;
    private final int size;

    LandRules(Specimen specimen) {
        it = specimen;
        plain = specimen.plain;
        size = plain.size;
    }

    void check() {
        checkFields();
        checkTerrain();
        checkIslands();
        checkRivers();
    }

    private void checkFields() {
        Relief relief = it.sector.ground().relief();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                int elevation = relief.elevationRow(y)[x];
                int moisture = relief.moistureRow(y)[x];
                boolean onBorder = x == 0 || y == 0 || x == size - 1 || y == size - 1;
                if (elevation != plain.elevation[y * size + x]
                        || elevation < 0
                        || elevation > 1550
                        || moisture < 0
                        || moisture > 1000
                        || (onBorder && (elevation != Relief.BORDER_ELEVATION || !plain.sea[y * size + x]))) {
                    it.require(
                            false,
                            "fields are in range, lowered where land sank, and level sea on the border",
                            x + "," + y);
                }
            }
        }
    }

    private void checkTerrain() {
        for (int tile = 0; tile < size * size; tile++) {
            Terrain actual = it.terrain(tile);
            Terrain natural = natural(tile);
            if (actual != natural) {
                boolean built = actual.isPaved() || actual == Terrain.TOWN || actual == Terrain.RIVER;
                boolean cleared =
                        actual == Terrain.LAND && !natural.isWalkable() && !natural.isOpenWater() && isVerge(tile);
                it.require(!natural.isOpenWater() && (built || cleared), natural + " became " + actual, it.point(tile));
            }
        }
    }

    private Terrain natural(int tile) {
        if (!plain.isOutOfWater(tile)) {
            return plain.sea[tile] ? Terrain.SEA : Terrain.LAKE;
        }
        if (!plain.isDry(tile)) {
            return Terrain.SHALLOWS;
        }
        int moisture = it.moisture(tile);
        if (plain.elevation[tile] >= 900) {
            return moisture < 750 ? Terrain.MOUNTAINS : Terrain.SNOW;
        }
        if (moisture < 400) {
            return moisture < 300 ? Terrain.DESERT : Terrain.SAVANNAH;
        }
        return moisture < 800 ? Terrain.LAND : Terrain.FOREST;
    }

    private boolean isVerge(int tile) {
        return Arrays.stream(plain.square(tile))
                .mapToObj(it::terrain)
                .anyMatch(near -> near.isPaved() || near == Terrain.TOWN);
    }

    private void checkIslands() {
        List<Island> islands = it.sector.islands();
        it.require(islands.size() == plain.islands.size(), "the islands are those of a flood fill", islands.size());
        it.require(it.sector.lakeCount() == plain.lakeCount, "the lakes are those of a flood fill", plain.lakeCount);
        it.require(!islands.isEmpty() || !it.sector.pos().equals(SectorPos.HOME), "home keeps an island", "home");
        for (int index = 0; index < islands.size(); index++) {
            checkIsland(islands.get(index), plain.islands.get(index));
        }
        // Boxes overlap, so ask about tiles all over the sector, water too.
        for (int tile = 0; tile < size * size; tile += 37) {
            Island found = it.sector.islandAt(it.point(tile));
            int index = found == null ? Specimen.NO_ISLAND : found.id().index();
            it.require(index == it.islandOf[tile], "a look-up names the tile's own island", it.point(tile));
        }
    }

    private void checkIsland(Island island, int[] tiles) {
        BitSet expected = new BitSet();
        Arrays.stream(tiles).forEach(expected::set);
        BitSet actual = new BitSet();
        island.shape()
                .forEachRun(
                        (y, first, last) -> actual.set(it.tile(new Point(first, y)), it.tile(new Point(last, y)) + 1));
        it.require(actual.equals(expected), "the shape is exact", island.id());
        it.require(island.area() == tiles.length, "the area counts every tile", island.id());
        it.require(island.landArea() == plain.landArea(tiles), "the land area leaves out shallows", island.id());
        int lowest = expected.stream()
                .reduce((a, b) -> plain.elevation[b] < plain.elevation[a] ? b : a)
                .orElseThrow();
        it.require(it.tile(island.lowPoint()) == lowest, "the low point is the first of the lowest", island.id());
    }

    private void checkRivers() {
        it.require(it.settings.rivers() || it.sector.rivers().isEmpty(), "rivers can be turned off", "rivers");
        BitSet flowing = new BitSet();
        for (River river : it.sector.rivers()) {
            List<Point> path = river.path().points();
            int spring = it.tile(path.get(0));
            it.require(
                    plain.elevation[spring] >= it.settings.seaLevel() + Rivers.SPRING_ELEVATION
                            && it.moisture(spring) >= Rivers.SPRING_MOISTURE,
                    "rivers rise on high, wet ground",
                    river.id());
            int mouth = it.tile(path.get(path.size() - 1));
            it.require(!plain.isOutOfWater(mouth) || flowing.get(mouth), "no river ends on dry land", river.id());
            for (int i = 0; i < path.size() - 1; i++) {
                int tile = it.tile(path.get(i));
                it.require(path.get(i).distanceTo(path.get(i + 1)) == 1, "rivers are 4-connected", path.get(i));
                it.require(it.islandOf[tile] == river.islandId().index(), "a river keeps to its island", path.get(i));
                it.require(!flowing.get(tile), "rivers join and do not cross", path.get(i));
                flowing.set(tile);
            }
        }
        for (int tile = 0; tile < size * size; tile++) {
            Terrain kind = it.terrain(tile);
            if (flowing.get(tile) != (kind == Terrain.RIVER || kind == Terrain.BRIDGE)) {
                it.require(false, "a river's tiles, and no others, are river or bridge", it.point(tile));
            }
        }
    }
}
