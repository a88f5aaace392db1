package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;

class ViewerErrorsIT extends ViewerPage {
    @Test
    void anUnknownWorldIsExplainedAndTheSeedBoxStillWorks() {
        String detail =
                api.get("/worlds/no~such").expect(404).json().get("detail").asString();
        browser.open(TestServer.shared().url() + "/#world=no~such");

        awaitNotice(detail);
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
        assertThat(notices()).isEmpty();
    }

    @Test
    void aLostServerIsReportedAndTheViewerCarriesOnWhenItIsBack() {
        open("world=42");
        browser.find("#place-list .town");
        setOffline(true);

        browser.find("#zoom-in").click();
        awaitNotice("cannot be reached");
        browser.find(".leaflet-tile.failed");
        screenshot("offline");
        type("#seed", "7", Keys.ENTER);
        browser.await(
                "the failed call",
                () -> String.join(" ", browser.consoleErrors()).contains("/worlds/7 "));

        setOffline(false);
        press(Keys.ENTER);

        browser.await("the new world", () -> browser.driver().getTitle().startsWith("7 "));
        browser.find("#place-list .island");
        settle();
        assertThat(browser.driver().findElements(By.className("failed"))).isEmpty();
        assertThat(browser.consoleErrors()).allMatch(error -> error.contains("ERR_INTERNET_DISCONNECTED"));
    }

    private void setOffline(boolean offline) {
        ChromiumNetworkConditions network = new ChromiumNetworkConditions();
        network.setOffline(offline);
        browser.driver().setNetworkConditions(network);
    }
}
