package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PhoneIT extends ViewerPage {
    private static final String OFF_SCREEN_CONTROLS = """
            return [...document.querySelectorAll('button, a, input, select')]
                .filter((control) => {
                  const box = control.getBoundingClientRect();
                  return box.left < 0 || box.right > screen.width;
                })
                .map((control) => control.outerHTML).join();
            """;

    @Override
    Browser newBrowser() {
        return Browser.phone();
    }

    @Test
    void everyPanelFitsAndPickingATownFoldsTheListAway() {
        open("world=42");
        browser.find(".label.island span");
        screenshot("phone-home");
        for (String tab : new String[] {"Export", "Seeds", "Settings", "Route", "Places"}) {
            openTab(tab);
            assertThat(browser.script(OFF_SCREEN_CONTROLS)).as(tab).isEqualTo("");
            screenshot("phone-tab-" + tab);
        }

        String town = browser.find("#place-list .town").getText();
        browser.find("#place-list .town").click();

        browser.find(".facts h2", town);
        screenshot("phone-town");
        assertThat(browser.find("[aria-controls=places]").getDomAttribute("aria-expanded"))
                .isEqualTo("false");
        assertThat(browser.script(OFF_SCREEN_CONTROLS)).isEqualTo("");
    }

    @Test
    void aLinkedRouteIsShownClearOfThePanel() {
        JsonNode towns = api.get("/worlds/42/towns").ok().get("items");
        Point from = point(towns.get(0).get("position"));
        Point to = point(towns.get(towns.size() - 1).get("position"));

        open("world=42&from=" + text(from) + "&to=" + text(to));

        browser.find("#route-result", "Cost");
        browser.await("both pins above the panel", () -> (Boolean) browser.script("""
                const pins = [...document.querySelectorAll('.pin')].map((pin) => pin.getBoundingClientRect());
                const panel = document.querySelector('#route').getBoundingClientRect();
                return pins.length === 2 && pins.every((pin) => pin.top > 0 && pin.bottom < panel.top);
                """));
        screenshot("phone-route");
    }

    @Test
    void aGameNeedsNoKeyboard() {
        open("world=42");
        browser.find("#play").click();
        browser.find("#progress", "explored");
        browser.find("#help", "Tap");
        screenshot("phone-play");

        browser.find("#quest-button").click();
        browser.find("#quests .island");
        screenshot("phone-quests");
        browser.find("#leave").click();

        browser.find("#seed");
        assertThat(address("play")).isNull();
    }
}
