package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.testing.Api;
import dev.skerry.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What a user does with the viewer. Each test has a fresh browser, and fails on any console error. */
abstract class ViewerPage {
    private static final String COLORS_AT = """
            const pictures = [...document.querySelectorAll('canvas.leaflet-tile')].reverse().map((canvas) => ({
              box: canvas.getBoundingClientRect(),
              data: canvas.getContext('2d').getImageData(0, 0, 256, 256).data,
            }));
            return arguments[0].map(([right, down]) => {
              const [x, y] = [innerWidth / 2 + right, innerHeight / 2 + down];
              const hit = pictures.find(({box}) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
              if (!hit) return -1;
              const at = 4 * (256 * Math.floor(y - hit.box.top) + Math.floor(x - hit.box.left));
              return hit.data[at] << 16 | hit.data[at + 1] << 8 | hit.data[at + 2];
            });
            """;
    private static final String IS_SETTLED = """
            return document.querySelector('#map').ariaBusy === 'false'
                && !document.querySelector('.leaflet-zoom-anim, .leaflet-pan-anim')
                && [...document.querySelectorAll('.leaflet-tile, .leaflet-popup')]
                    .every((part) => getComputedStyle(part).opacity === '1');
            """;
    private static final String RECORD_NOTICES = """
            window.shownNotices = [];
            new MutationObserver((changes) => changes
                .filter(({target}) => target.id === 'notices')
                .forEach(({addedNodes}) => addedNodes.forEach((notice) => shownNotices.push(notice.textContent))))
              .observe(document, {childList: true, subtree: true});
            """;

    final Api api = TestServer.shared().api();
    Browser browser;

    @BeforeEach
    void startBrowser() {
        browser = newBrowser();
        beforeEachPage(RECORD_NOTICES);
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

    /** Every notice since the page loaded. They are recorded, since a slow machine could miss one on the screen. */
    List<String> notices() {
        return ((List<?>) browser.script("return shownNotices"))
                .stream().map(String::valueOf).toList();
    }

    void awaitNotice(String words) {
        browser.await("a notice with " + words, () -> notices().stream().anyMatch(notice -> notice.contains(words)));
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
        return colorsAt(List.of(List.of(right, down))).get(0);
    }

    List<Integer> colorsAt(List<List<Integer>> offsets) {
        return ((List<?>) browser.script(COLORS_AT, offsets))
                .stream().map(color -> ((Long) color).intValue()).toList();
    }

    /** Runs this script at the start of every page from now on. */
    void beforeEachPage(String script) {
        browser.driver().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    static String text(Point tile) {
        return tile.x() + "," + tile.y();
    }
}
