package dev.skerry.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class SwaggerUiIT extends ViewerPage {
    @Test
    void theViewerLinksToDescribedCallsWhoseRepliesOfEveryKindAreShown() {
        open("");
        browser.find("#api-link").click();
        browser.find(".opblock");
        browser.screenshot("swagger");
        assertThat(browser.driver().findElements(By.cssSelector(".opblock:not(:has(.opblock-summary-description))")))
                .isEmpty();

        browser.find(execute("getWorld"), "\"seed\": \"42\"");
        browser.screenshot("swagger-call");
        browser.find(execute("createGame"), "ownerToken");
        browser.find(execute("getMap") + " img");
        browser.find(execute("getExport") + " a[download]");
    }

    /** Sends a call as prefilled, and gives the selector of its successful reply. */
    private String execute(String operationId) {
        String call = ".opblock[id$=-" + operationId + "]";
        String reply = call + " .live-responses-table .response";
        browser.find(call + " .opblock-summary-control").click();
        browser.find(call + " .execute").click();
        assertThat(browser.find(reply + " .response-col_status").getText())
                .as(operationId)
                .startsWith("20");
        return reply;
    }
}
