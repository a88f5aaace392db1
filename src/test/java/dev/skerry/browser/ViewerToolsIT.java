package dev.skerry.browser;

import static dev.skerry.testing.Reply.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import dev.skerry.engine.grid.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import tools.jackson.databind.JsonNode;

class ViewerToolsIT extends ViewerPage {
    @Test
    void aRouteBetweenIslandsShowsItsLegsAndCost() {
        JsonNode islands = api.get("/worlds/42/islands").ok().get("items");
        JsonNode from = firstTown(islands.get(0));
        JsonNode to = firstTown(islands.get(1));
        Point start = point(from.get("position"));
        JsonNode route = api.get("/worlds/42/route?from=%s&to=%s"
                        .formatted(text(start), to.get("id").asString()))
                .ok();
        open("world=42&zoom=4&at=" + text(start));
        browser.find("#place-list .town");
        openTab("Route");

        clickMap(2, 2);
        awaitAddress("from", text(start));
        type("#to", to.get("name").asString().toLowerCase(Locale.ROOT), Keys.ENTER);

        String cost = browser.find("#route-result h3", "Cost").getText().replaceAll("[^\\d.]", "");
        assertThat(Double.parseDouble(cost)).isCloseTo(route.get("cost").asDouble(), offset(0.051));
        assertThat(browser.driver().findElements(By.cssSelector("#route-result li")))
                .hasSize(route.get("legs").size());
        browser.find(".route-sail");
        screenshot("route");

        browser.find("#route-mode label", "Walk").click();
        browser.driver().navigate().refresh();
        browser.find("#route-result h3", "No route");
        screenshot("no-route");
    }

    @Test
    void everyExportDownloadsTheView(@TempDir Path downloads) throws IOException {
        browser.downloadTo(downloads);
        open("world=42&zoom=6&at=256,256");
        openTab("Export");
        String[] rect = browser.find("#export-area")
                .getText()
                .replaceAll("\\D+", " ")
                .strip()
                .split(" ", 4);
        screenshot("export");

        List<WebElement> buttons = browser.driver().findElements(By.cssSelector("#export-list button"));
        String prefix = "skerry_42_%s_%s_".formatted(rect[2], rect[3]);
        for (WebElement button : buttons) {
            Path file = downloads.resolve(
                    prefix + button.findElement(By.className("hint")).getText());
            button.click();
            browser.await(file.toString(), () -> file.toFile().length() > 0);
        }

        String query = "?width=%s&height=%s&x=%s&y=%s".formatted(rect[0], rect[1], rect[2], rect[3]);
        assertThat(buttons).hasSize(6);
        assertThat(Files.readAllBytes(downloads.resolve(prefix + "map.tmj")))
                .isEqualTo(
                        api.get("/worlds/42/export/map.tmj" + query).expect(200).bytes());
    }

    @Test
    void aSeedSearchCountsEachConditionAndLeadsToAMatch() {
        open("world=42");
        openTab("Seeds");
        type("[name=minIslands]", "5");
        browser.find("#add-condition").sendKeys("F");
        type("[name=maxForestShare]", "7.5", Keys.ENTER);

        browser.find("#search-summary", "matched");
        assertThat(browser.find("#conditions tr", "Islands").getText()).matches("Islands\\s+\\d+");
        assertThat(browser.find("#conditions tr", "Forest").getText()).matches("Forest %\\s+\\d+");
        WebElement match = browser.find("#matches button");
        String seed = match.getText().split("\\s", 3)[1];
        browser.await("a thumbnail of each match", () -> (Boolean) browser.script("""
                        return [...document.querySelectorAll('#matches canvas')]
                            .every((canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3] > 0)"""));
        screenshot("search");

        match.click();
        awaitAddress("world", seed);
        assertThat(api.get("/worlds/" + seed + "/islands").ok().get("items")).hasSizeGreaterThanOrEqualTo(5);
    }

    private JsonNode firstTown(JsonNode island) {
        return api.get("/worlds/42/towns?island=" + island.get("id").asString())
                .ok()
                .at("/items/0");
    }
}
