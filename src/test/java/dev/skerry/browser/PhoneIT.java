package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
            screenshot("phone-" + tab);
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
