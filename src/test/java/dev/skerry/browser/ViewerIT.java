package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class ViewerIT extends ViewerPage {
    private static final String MARKUP = "<img src=x onerror=alert(1)>'\"; $(id) & 島";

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
        browser.find("#styles label", "Islands").click();
        browser.find("#zoom-out").click();
        awaitAddress("zoom", "3");
        settle();
        int color = colorAt(0, 0);

        browser.find("#roll").click();
        awaitAddress("at", "256,256");
        browser.driver().navigate().back();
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
    void aSeedWithMarkupStaysText() {
        open("");
        type("#seed", MARKUP, Keys.ENTER);
        awaitAddress(
                "world",
                api.post("/worlds", Map.of("seed", MARKUP)).ok().get("id").asString());
        browser.await("the new title", () -> browser.driver().getTitle().startsWith(MARKUP));
        browser.driver().navigate().refresh();
        settle();

        browser.find("#map").sendKeys(Keys.ENTER);

        assertThat(browser.find(".facts code").getText()).matches("curl '[\\w:/.~-]+'");
        assertThat(browser.find("#seed").getDomProperty("value")).isEqualTo(MARKUP);
        assertThat(browser.driver().findElements(By.cssSelector("img[onerror]")))
                .isEmpty();
        screenshot("markup");
    }

    @Test
    void aNameWithMarkupStaysText() {
        beforeEachPage("""
                const realFetch = fetch;
                window.fetch = async (url, options) => {
                  const reply = await realFetch(url, options);
                  if (!/islands|towns/.test(url.pathname)) return reply;
                  return new Response((await reply.text()).replaceAll('"name":"', '"name":"<b>'));
                };
                """);
        open("world=42");
        browser.find(".label span", "<b>");

        browser.find("#place-list .town", "<b>").click();

        browser.find(".facts h2", "<b>");
        assertThat(browser.driver().findElements(By.tagName("b"))).isEmpty();
    }

    @Test
    void settingsMakeAnotherWorldAndTheDefaultsLeadBack() {
        open("world=42");
        openTab("Settings");
        browser.find("[name=size]").sendKeys("256");
        browser.find("[name=seaLevel]").sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
        browser.find("[name=rivers]").click();
        browser.find("#settings button", "Apply").click();

        Map<String, Object> asked = Map.of("seed", "42", "size", 256, "seaLevel", 602, "rivers", false);
        awaitAddress("world", api.post("/worlds", asked).ok().get("id").asString());
        awaitAddress("at", "128,128");
        screenshot("settings");

        browser.find("#settings-reset").click();
        awaitAddress("world", "42");
    }

    @Test
    void anUnknownWorldIsExplainedAndTheSeedBoxStillWorks() {
        String detail =
                api.get("/worlds/no~such").expect(404).json().get("detail").asString();
        browser.open(TestServer.shared().url() + "/#world=no~such");

        browser.find("#notices .error", detail);
        assertThat(browser.consoleErrors()).singleElement().asString().contains("404");
        browser.screenshot("error");

        type("#seed", " 7 ", Keys.ENTER);
        browser.find("#place-list .island");
        assertThat(address("world")).isEqualTo("7");
    }

    @Test
    void picturesThatABusyServerRefusedAreAskedForAgain() {
        beforeEachPage("""
                const [realFetch, refused] = [fetch, new Set()];
                window.fetch = async (url, options) => {
                  if (!url.pathname.endsWith('.png') || refused.has(url.href)) return realFetch(url, options);
                  window.refusals = refused.add(url.href).size;
                  return new Response('{}', {status: 503, headers: {'Retry-After': '1'}});
                };
                """);

        open("world=42");

        assertThat((Long) browser.script("return refusals")).isPositive();
        assertThat(colorAt(0, 0)).isPositive();
        assertThat(browser.find("body").findElements(By.cssSelector(".error"))).isEmpty();
    }
}
