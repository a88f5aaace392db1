package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.testing.Api;
import dev.skerry.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What a user does with the viewer. Each test has a fresh browser, and fails on any console error. */
abstract class ViewerPage {
    private static final String COLOR_AT = """
            const [x, y] = [innerWidth / 2 + arguments[0], innerHeight / 2 + arguments[1]];
            for (const canvas of [...document.querySelectorAll('canvas.leaflet-tile')].reverse()) {
              const box = canvas.getBoundingClientRect();
              if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) continue;
              const [r, g, b] = canvas.getContext('2d').getImageData(x - box.left, y - box.top, 1, 1).data;
              return r << 16 | g << 8 | b;
            }
            return -1;
            """;
    private static final String IS_SETTLED = """
            return document.querySelector('#map').ariaBusy === 'false'
                && !document.querySelector('.leaflet-zoom-anim, .leaflet-pan-anim')
                && [...document.querySelectorAll('.leaflet-tile, .leaflet-popup')]
                    .every((part) => getComputedStyle(part).opacity === '1');
            """;

    final Api api = TestServer.shared().api();
    Browser browser;

    @BeforeEach
    void startBrowser() {
        browser = newBrowser();
    }

    @AfterEach
    void checkConsoleAndQuit() {
        try {
            assertThat(browser.consoleErrors()).isEmpty();
        } finally {
            browser.close();
        }
    }

    Browser newBrowser() {
        return Browser.desktop();
    }

    void open(String fragment) {
        browser.open(TestServer.shared().url() + "/#" + fragment);
        settle();
    }

    /** Waits until every picture is drawn and nothing moves. */
    void settle() {
        browser.await("a drawn map", () -> (Boolean) browser.script(IS_SETTLED));
    }

    void screenshot(String name) {
        settle();
        browser.screenshot(name);
    }

    /** A value in the address, or null. */
    String address(String name) {
        return (String) browser.script("return new URLSearchParams(location.hash.slice(1)).get(arguments[0])", name);
    }

    void awaitAddress(String name, String value) {
        browser.await(name + "=" + value, () -> value.equals(address(name)));
    }

    void openTab(String name) {
        browser.find("#tabs button", name).click();
    }

    void type(String selector, CharSequence... keys) {
        WebElement field = browser.find(selector);
        field.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        field.sendKeys(keys);
    }

    void press(CharSequence keys) {
        new Actions(browser.driver()).sendKeys(keys).perform();
    }

    /** Clicks so many pixels from the middle of the map. */
    void clickMap(int right, int down) {
        new Actions(browser.driver())
                .moveToElement(browser.find("#map"), right, down)
                .click()
                .perform();
    }

    /** The picture's colour so many pixels from the middle of the map, as 0xRRGGBB. */
    int colorAt(int right, int down) {
        return ((Long) browser.script(COLOR_AT, right, down)).intValue();
    }

    static String text(Point tile) {
        return tile.x() + "," + tile.y();
    }
}
