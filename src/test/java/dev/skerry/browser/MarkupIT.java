package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class MarkupIT extends ViewerPage {
    private static final String MARKUP = "<img src=x onerror=alert(1)>'\"; $(id) & 島";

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
                  if (!/islands|towns|discoveries/.test(url.pathname)) return reply;
                  return new Response((await reply.text()).replaceAll('"name":"', '"name":"<b>'));
                };
                """);
        open("world=42");
        browser.find(".label span", "<b>");

        browser.find("#place-list .town", "<b>").click();

        browser.find(".facts h2", "<b>");
        assertThat(browser.driver().findElements(By.tagName("b"))).isEmpty();

        browser.find("#play").click();
        browser.find("#whereabouts", "<b>");
        press(Keys.TAB);

        browser.find("#quests .island", "<b>");
        assertThat(notices()).anyMatch(notice -> notice.startsWith("You set foot on <b>"));
        assertThat(browser.driver().findElements(By.tagName("b"))).isEmpty();
    }
}
