package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

class SwaggerUiIT extends ViewerPage {
    @Test
    void theViewerLinksToCallsThatWorkAsPrefilled() {
        open("");
        browser.find("#api-link").click();
        browser.find(".opblock");
        browser.screenshot("swagger");

        WebElement call = execute("getWorld");
        assertThat(call.findElement(By.cssSelector(".live-responses-table")).getText())
                .contains("\"seed\": \"42\"");
        browser.script("arguments[0].scrollIntoView()", call);
        browser.screenshot("swagger-call");

        execute("getTileset");
        browser.find("[id$=-getTileset] .live-responses-table img");
    }

    private WebElement execute(String operationId) {
        String call = ".opblock[id$=-" + operationId + "]";
        browser.find(call + " .opblock-summary-control").click();
        browser.find(call + " .execute").click();
        browser.find(call + " .live-responses-table .response .response-col_status", "200");
        return browser.find(call);
    }
}
