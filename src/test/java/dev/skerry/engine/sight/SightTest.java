package dev.skerry.engine.sight;

import static dev.skerry.engine.sight.Scene.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Box;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.engine.grid.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTest {
    private static final int EYE_HEIGHT = 3;
    private static final int EYE_LINE = FLOOR + EYE_HEIGHT;
    private static final int LEVELS_IN_VIEW = EYE_HEIGHT + 1;
    private static final int RADIUS = 24;
    private static final Point VIEWER = new Point(30, 30);
    private static final Point ROOM = new Point(40, 30);
    private static final int ROOM_REACH = 3;
    private static final int ROOM_TILES = 7 * 7;
    private static final Point BEHIND_WALL = new Point(45, 30);

    private final Scene scene = Scene.plain();
    private final Sight sight = new Sight(1 << 20);

    @Test
    void openLandShowsTheWholeCircle() {
        Reveal reveal = from(VIEWER);

        assertThat(reveal.cellCount()).isEqualTo(49 * 49 * LEVELS_IN_VIEW);
        assertThat(reveal.shape().area()).isEqualTo(1793);
    }

    @Test
    void aSealedRoomStaysDarkButItsWallsShow() {
        scene.build(walls(ROOM, EYE_LINE));

        Shape shape = from(VIEWER).shape();

        assertThat(shape.contains(ROOM.x() - ROOM_REACH - 1, ROOM.y())).isTrue();
        assertThat(shape.contains(ROOM.x() - ROOM_REACH, ROOM.y())).isFalse();
        assertThat(shape.area()).isEqualTo(1793 - ROOM_TILES);
    }

    @Test
    void aDoorwayLetsTheFloodIn() {
        List<Box> walls = walls(ROOM, EYE_LINE);
        scene.build(walls.subList(1, walls.size()));
        long wallY = walls.get(0).footprint().minY();
        scene.build(new Box(new Bounds(36, wallY, 39, wallY), 0, EYE_LINE));
        scene.build(new Box(new Bounds(41, wallY, 44, wallY), 0, EYE_LINE));
        scene.build(new Box(new Bounds(40, wallY, 40, wallY), FLOOR + 1, EYE_LINE));

        assertThat(from(VIEWER).shape().contains(ROOM)).isTrue();
    }

    @Test
    void theFloodPoursOverAWallLowerThanTheEye() {
        scene.build(longWall(0, EYE_LINE - 1));

        assertThat(from(VIEWER).cellCount()).isEqualTo(49 * 48 * LEVELS_IN_VIEW + 49);
    }

    @Test
    void aWallAsHighAsTheEyeStopsIt() {
        scene.build(longWall(0, EYE_LINE));

        assertThat(from(VIEWER).shape().bounds().maxX()).isEqualTo(40);
    }

    @Test
    void aRoofSealsARoomWhoseWallsAreLow() {
        scene.build(walls(ROOM, FLOOR + 1));
        assertThat(from(VIEWER).spaces()).anyMatch(box -> holds(box, ROOM, FLOOR));

        scene.build(new Box(Bounds.around(ROOM, ROOM_REACH), FLOOR + 2, FLOOR + 2));

        assertThat(from(VIEWER).spaces())
                .noneMatch(box -> holds(box, ROOM, FLOOR))
                .anyMatch(box -> holds(box, ROOM, EYE_LINE));
        assertThat(from(ROOM).cellCount()).isEqualTo(ROOM_TILES * 2);
    }

    @Test
    void theFloodPassesUnderABridge() {
        scene.build(longWall(FLOOR + 1, Gaze.MAX_Z));

        assertThat(from(VIEWER).spaces()).anyMatch(box -> holds(box, BEHIND_WALL, EYE_LINE));
    }

    @Test
    void aDeletedWallHidesNothing() {
        Box wall = longWall(0, EYE_LINE);
        scene.build(wall);
        assertThat(from(VIEWER).shape().contains(BEHIND_WALL)).isFalse();

        scene.demolish(wall);

        assertThat(from(VIEWER).shape().contains(BEHIND_WALL)).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"a zone corner, 64, 64", "a sector border, 128, 30", "a sector corner, 0, 0", "far away, -12800, -64"})
    void aRoomIsWholeAndSealedAcross(String place, long x, long y) {
        Point centre = new Point(x, y);
        scene.build(walls(centre, EYE_LINE));

        Reveal inside = from(centre);

        assertThat(inside.cellCount()).as(place).isEqualTo(ROOM_TILES * LEVELS_IN_VIEW);
        assertThat(inside.shape().bounds()).isEqualTo(Bounds.around(centre, ROOM_REACH + 1));
        assertThat(from(new Point(x - 10, y)).shape().area()).isEqualTo(1793 - ROOM_TILES);
    }

    @Test
    void nothingIsSeenFromInsideASolid() {
        scene.paint(VIEWER, Terrain.FOREST);

        Reveal reveal = from(VIEWER);

        assertThat(reveal.cellCount()).isZero();
        assertThat(reveal.shape()).isEqualTo(Shape.EMPTY);
        assertThat(reveal.spaces()).isEmpty();
    }

    @Test
    void theFloodStopsAtTheEdgeOfTheWorld() {
        Point corner = new Point(scene.extent().maxX(), scene.extent().minY());

        Reveal reveal = from(corner);

        assertThat(reveal.cellCount()).isEqualTo(25 * 25 * LEVELS_IN_VIEW);
        assertThat(reveal.shape().bounds()).isEqualTo(Bounds.ofSize(corner.x() - RADIUS, corner.y(), 25, 25));
    }

    @Test
    void anEditRebuildsOnlyTheZonesThatItTouches() {
        Box acrossTwoZones = new Box(new Bounds(60, 10, 70, 10), 0, 9);
        Box acrossFourSectors = new Box(Bounds.around(new Point(0, 0), 1), 0, 9);

        assertThat(builtAfter(() -> {})).isEqualTo(25);
        assertThat(builtAfter(() -> {})).isZero();
        assertThat(builtAfter(() -> scene.paint(new Point(63, 64), Terrain.FOREST)))
                .isEqualTo(1);
        assertThat(builtAfter(() -> scene.build(acrossTwoZones))).isEqualTo(2);
        assertThat(builtAfter(() -> scene.build(acrossFourSectors))).isEqualTo(4);
        assertThat(builtAfter(() -> scene.demolish(acrossTwoZones))).isEqualTo(2);
        assertThat(builtAfter(() -> scene.paint(new Point(5, 5), Terrain.LAND))).isZero();
    }

    private long builtAfter(Runnable edit) {
        long before = sight.octreesBuilt();
        edit.run();
        sight.reveal(scene, new Gaze(VIEWER, FLOOR, EYE_HEIGHT, Gaze.MAX_RADIUS));
        return sight.octreesBuilt() - before;
    }

    private Reveal from(Point tile) {
        return sight.reveal(scene, Gaze.standing(scene, tile, EYE_HEIGHT, RADIUS));
    }

    private static Box longWall(int minZ, int maxZ) {
        return new Box(new Bounds(40, -100, 40, 100), minZ, maxZ);
    }

    /** The four walls round a room of 7 x 7 tiles, the north one first. */
    private static List<Box> walls(Point centre, int maxZ) {
        Bounds outer = Bounds.around(centre, ROOM_REACH + 1);
        return List.of(
                new Box(new Bounds(outer.minX(), outer.minY(), outer.maxX(), outer.minY()), 0, maxZ),
                new Box(new Bounds(outer.minX(), outer.maxY(), outer.maxX(), outer.maxY()), 0, maxZ),
                new Box(new Bounds(outer.minX(), outer.minY(), outer.minX(), outer.maxY()), 0, maxZ),
                new Box(new Bounds(outer.maxX(), outer.minY(), outer.maxX(), outer.maxY()), 0, maxZ));
    }

    private static boolean holds(Box box, Point tile, int z) {
        return box.footprint().contains(tile) && box.minZ() <= z && z <= box.maxZ();
    }
}
