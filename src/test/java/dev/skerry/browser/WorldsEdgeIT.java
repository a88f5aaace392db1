package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class WorldsEdgeIT extends ViewerPage {
    private static final int ZOOM_6_PIXELS = 8;

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, Integer.MAX_VALUE})
    void picturesNamesAndClicksAgreeWithTheDataAtTheLargestCoordinates(int corner) {
        String id = api.post("/worlds", Map.of("seed", "42", "size", 2048))
                .ok()
                .get("id")
                .asString();
        JsonNode town = LongStream.range(0, 20)
                .mapToObj(inward -> corner + "," + (corner - Long.signum(corner) * inward))
                .map(sector -> api.get("/worlds/" + id + "/towns?sector=" + sector)
                        .ok()
                        .at("/items/0"))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElseThrow();
        Point at = point(town.get("position"));
        open("style=terrain&at=0,0&zoom=6&world=" + id);

        type("#jump", text(at), Keys.ENTER);

        browser.find(".facts h2", town.get("name").asString());
        browser.find(".label.town span", town.get("name").asString());
        screenshot("far-town" + Long.signum(corner));
        for (int step = -20; step <= 20; step++) {
            JsonNode tile = api.get("/worlds/%s/tiles/%d/%d".formatted(id, at.x() + step, at.y() + step))
                    .ok();
            Terrain terrain = Terrain.valueOf(tile.get("terrain").asString().toUpperCase(Locale.ROOT));
            assertThat(colorAt(step * ZOOM_6_PIXELS, step * ZOOM_6_PIXELS)).isEqualTo(terrain.color());
        }
        clickMap(9 * ZOOM_6_PIXELS, 7 * ZOOM_6_PIXELS);
        browser.find(".facts header", (at.x() + 9) + ", " + (at.y() + 7));
    }

    @Test
    void theViewStopsAtTheLastTile() {
        long last = (512L << 31) - 1;
        open("world=42&zoom=3&at=" + last + "," + last);
        screenshot("corner");

        browser.find("#map").sendKeys(Keys.ARROW_RIGHT);
        settle();
        browser.find("#map").sendKeys(Keys.ENTER);
        browser.find(".facts header", last + ", " + last);

        type("#jump", (last + 1) + " 0", Keys.ENTER);
        awaitNotice("outside the world");
    }
}
