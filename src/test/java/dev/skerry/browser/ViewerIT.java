package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class ViewerIT extends ViewerPage {
    @Test
    void homeShowsItsPlacesAndOutlinesThePickedIsland() {
        JsonNode island = api.get("/worlds/42/islands").ok().at("/items/0");
        open("");
        browser.find(".label.island span", island.get("name").asString());
        browser.find(".label.town span");
        screenshot("home");

        browser.find("#place-list .island", island.get("name").asString()).click();

        browser.find(".island-outline");
        assertThat(address("island")).isEqualTo(island.get("id").asString());
        screenshot("island");
    }

    @Test
    void aClickedTileShowsItsFactsAndTheCallThatGivesThem() {
        JsonNode town = api.get("/worlds/42/towns").ok().at("/items/0");
        Point at = point(town.get("position"));
        open("world=42&zoom=7&at=" + (at.x() - 5) + "," + (at.y() + 2));

        clickMap(5 * 16, -2 * 16);

        browser.find(".facts h2", town.get("name").asString());
        assertThat(browser.find(".facts code").getText())
                .isEqualTo(
                        "curl '%s/api/v1/worlds/42/tiles/%d/%d'",
                        TestServer.shared().url(), at.x(), at.y());
        screenshot("tile");
    }

    @Test
    void theAddressBringsBackTheViewAndBackUndoesANewSeed() {
        open("world=7&at=-300,900&zoom=4");
        int inRelief = colorAt(0, 0);
        browser.find("#styles label", "Islands").click();
        browser.await("the new style", () -> colorAt(0, 0) != inRelief);
        browser.find("#zoom-out").click();
        awaitAddress("zoom", "3");
        settle();
        int color = colorAt(0, 0);

        browser.find("#roll").click();
        browser.await("another world", () -> !browser.driver().getTitle().startsWith("7 "));
        browser.driver().navigate().back();
        browser.await("the first world", () -> browser.driver().getTitle().startsWith("7 "));
        browser.driver().navigate().refresh();

        settle();
        assertThat(browser.find("#seed").getDomProperty("value")).isEqualTo("7");
        assertThat(address("at")).isEqualTo("-300,900");
        assertThat(address("style")).isEqualTo("islands");
        assertThat(colorAt(0, 0)).isEqualTo(color);
        screenshot("style-islands");
    }

    @Test
    void aWideViewAsksForNoNames() {
        open("world=42&at=256,256&zoom=1");

        browser.find("#places-summary", "Zoom in");
        assertThat(browser.script("return performance.getEntriesByType('resource').map((entry) => entry.name).join()"))
                .asString()
                .contains("/map/1/")
                .doesNotContain("/islands", "/towns");
        screenshot("wide");
    }

    @Test
    void settingsChangeTheWorldInPlaceAndTheDefaultsLeadBack() {
        open("world=42&at=100,200&zoom=5");
        openTab("Settings");
        browser.find("[name=seaLevel]").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.find("[name=rivers]").click();
        browser.find("#settings button", "Apply").click();

        Map<String, Object> asked = Map.of("seed", "42", "seaLevel", 602, "rivers", false);
        awaitAddress("world", api.post("/worlds", asked).ok().get("id").asString());
        assertThat(address("at")).isEqualTo("100,200");
        screenshot("settings");

        browser.find("[name=size]").sendKeys("128");
        browser.find("#settings button", "Apply").click();
        awaitAddress("zoom", "6");
        browser.find("#position", "sector 0, 0");

        browser.find("#settings-reset").click();
        awaitAddress("world", "42");
    }
}
