package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Direction;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.testing.Reply;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import tools.jackson.databind.JsonNode;

class PlayIT extends ViewerPage {
    private static final int TILE_PIXELS = 32;
    /** The tiles on the screen, with the player in the middle. */
    private static final int COLUMNS = 41;

    private static final int ROWS = 25;
    private static final int FOG = 0x141B26;
    private static final int STEPS_A_CLICK = 10;
    private static final Map<Direction, String> KEYS =
            Map.of(Direction.N, "w", Direction.W, "a", Direction.S, "s", Direction.E, "d");

    private final Point spawn = point(api.get("/worlds/42").ok().get("spawn"));

    @Test
    void aPlayerWalksToADockSailsAndResumesAfterAReload() {
        open("world=42");
        browser.find("#play").click();
        awaitPosition(spawn);
        awaitNotice("You set foot on ");
        screenshot("play-start");
        long exploredAtFirst = exploredTiles();
        JsonNode dock = nearestDock();
        Point quay = point(dock.get("position"));

        clickAlong(routeTo(quay));
        Direction sea = KEYS.keySet().stream()
                .filter(step -> isSea(quay.step(step)))
                .findFirst()
                .orElseThrow();
        press(KEYS.get(sea));

        awaitPosition(quay.step(sea));
        browser.find("#whereabouts", "At sea");
        browser.find(".avatar.aboard");
        assertThat(exploredTiles()).isGreaterThan(exploredAtFirst);
        awaitFogAsOnTheServer(quay.step(sea));

        press(Keys.TAB);
        String log = browser.find("#quest-log", quay.x() + ", " + quay.y()).getText();
        screenshot("play");
        String progress = browser.find("#progress").getText();

        browser.driver().navigate().refresh();
        browser.find("#progress", progress);
        browser.find(".avatar.aboard");
        press(Keys.TAB);
        browser.find("#quest-log", log);
        assertThat(browser.driver().getCurrentUrl()).endsWith("/#world=42&play=1");
        assertThat(notices()).isEmpty();

        browser.find("#quests .dock", dock.get("name").asString()).click();
        awaitPosition(quay);
    }

    @Test
    void sightingATownIsAnnouncedAndANewGameForgetsIt() {
        JsonNode town = api.get("/worlds/42/towns/nearest?limit=20&x=%d&y=%d".formatted(spawn.x(), spawn.y()))
                .ok()
                .get("items")
                .valueStream()
                .filter(candidate -> candidate.get("distance").asDouble() > 30)
                .findFirst()
                .orElseThrow();
        String name = town.get("name").asString();
        open("world=42&play=1");
        awaitPosition(spawn);

        clickAlong(routeTo(point(town.get("gate"))));

        browser.find("#whereabouts", name);
        browser.find(".label.town span", name);
        assertThat(notices()).containsOnlyOnce("You sight the town of " + name);
        awaitFogAsOnTheServer(point(town.get("gate")));
        screenshot("play-town");

        press(Keys.TAB);
        browser.find("#restart").click();
        browser.driver().switchTo().alert().accept();
        awaitPosition(spawn);
        press(Keys.TAB);
        assertThat(browser.find("#quest-log", "ISLAND").getText()).doesNotContain(name + "\n");
    }

    @Test
    void aHeldKeyKeepsWalkingUpToAnObstacle() {
        open("world=42&play=1");
        awaitPosition(spawn);
        Map<?, ?> keys = keys();
        List<List<Integer>> lane = Stream.of(
                        Terrain.LAND, Terrain.LAND, Terrain.LAND, Terrain.LAND, Terrain.LAND, Terrain.FOREST)
                .map(terrain -> List.of((int) terrain.code()))
                .toList();
        api.as((String) keys.get("ownerToken"))
                .put(
                        "/games/" + keys.get("game") + "/region",
                        Map.of("x", spawn.x(), "y", spawn.y(), "width", 1, "height", lane.size(), "rows", lane))
                .expect(200);

        new Actions(browser.driver()).keyDown("s").perform();
        awaitPosition(new Point(spawn.x(), spawn.y() + 4));
        new Actions(browser.driver()).keyUp("s").perform();
        press("w");

        awaitPosition(new Point(spawn.x(), spawn.y() + 3));
    }

    @Test
    void aGameCanBePlayedNearTheWorldsEdge() {
        String sector = Integer.MAX_VALUE + "," + Integer.MAX_VALUE;
        JsonNode road = api.get("/worlds/42/roads?sector=" + sector).ok().at("/items/0/path");
        Point start = point(road.get(0));
        Point next = point(road.get(1));
        open("world=42&play=1");
        awaitPosition(spawn);
        Map<?, ?> keys = keys();
        api.as((String) keys.get("ownerToken"))
                .patch("/games/" + keys.get("game") + "/players/" + keys.get("player"), Map.of("position", road.get(0)))
                .expect(200);
        browser.driver().navigate().refresh();
        awaitPosition(start);

        clickAlong(List.of(start, next));

        awaitFogAsOnTheServer(next);
        screenshot("play-far");
    }

    /** Compares every tile on the screen, as drawn, with what the server says is explored. */
    private void awaitFogAsOnTheServer(Point player) {
        List<Boolean> hidden = asPlayer("/region?x=%d&y=%d&width=%d&height=%d"
                        .formatted(player.x() - COLUMNS / 2, player.y() - ROWS / 2, COLUMNS, ROWS))
                .get("rows")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(code -> code.asInt() < 0)
                .toList();
        assertThat(hidden).contains(true, false);
        List<List<Integer>> offsets = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(
                        i -> List.of((i % COLUMNS - COLUMNS / 2) * TILE_PIXELS, (i / COLUMNS - ROWS / 2) * TILE_PIXELS))
                .toList();
        browser.await(
                "the fog to lift",
                () -> colorsAt(offsets).stream()
                        .map(color -> color == FOG)
                        .toList()
                        .equals(hidden));
    }

    private JsonNode asPlayer(String path) {
        Map<?, ?> keys = keys();
        return api.as((String) keys.get("token"))
                .get("/games/" + keys.get("game") + "/players/" + keys.get("player") + path)
                .ok();
    }

    private Map<?, ?> keys() {
        return (Map<?, ?>) browser.script("return JSON.parse(localStorage['skerry.game.42'])");
    }

    private long exploredTiles() {
        long explored = asPlayer("").get("exploredTiles").asLong();
        browser.find("#progress", String.format(Locale.ENGLISH, "%,d tiles explored", explored));
        return explored;
    }

    private JsonNode nearestDock() {
        return api.get("/worlds/42/docks")
                .ok()
                .get("items")
                .valueStream()
                .min(Comparator.comparingInt(
                        dock -> routeTo(point(dock.get("position"))).size()))
                .orElseThrow();
    }

    private List<Point> routeTo(Point goal) {
        return api.get("/worlds/42/route?from=" + text(spawn) + "&to=" + text(goal))
                .ok()
                .get("path")
                .valueStream()
                .map(Reply::point)
                .toList();
    }

    private void clickAlong(List<Point> path) {
        for (int i = 0; i < path.size() - 1; i += STEPS_A_CLICK) {
            Point here = path.get(i);
            Point next = path.get(Math.min(i + STEPS_A_CLICK, path.size() - 1));
            clickMap((int) (next.x() - here.x()) * TILE_PIXELS, (int) (next.y() - here.y()) * TILE_PIXELS);
            awaitPosition(next);
        }
    }

    private void awaitPosition(Point tile) {
        browser.find("#progress", tile.x() + ", " + tile.y() + " ·");
    }

    private boolean isSea(Point tile) {
        return api.get("/worlds/42/tiles/" + tile.x() + "/" + tile.y())
                .ok()
                .get("terrain")
                .asString()
                .equals("sea");
    }
}
