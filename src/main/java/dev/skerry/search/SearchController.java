package dev.skerry.search;

import dev.skerry.platform.http.ApiPaths;
import dev.skerry.platform.http.ExtraParameters;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@Tag(name = "Seed search")
class SearchController implements ExtraParameters {
    private final Searches searches;
    private final SearchLimits limits;
    private final JsonMapper json;

    SearchController(Searches searches, SearchLimits limits, JsonMapper json) {
        this.searches = searches;
        this.limits = limits;
        this.json = json;
    }

    @Override
    public List<String> extraNames() {
        return ConditionParameters.NAMES;
    }

    @GetMapping(ApiPaths.API + "/seeds/search")
    @Operation(
            summary = "Search for seeds",
            description = "Tries the seeds start, start + 1 and so on against conditions on the home sector. Streams"
                    + " one JSON object a line: matches in seed order, progress, and last where to carry on.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_NDJSON_VALUE,
                            schema = @Schema(implementation = Line.class)))
    void searchSeeds(SearchQuery query, HttpServletRequest request, HttpServletResponse response)
            throws InterruptedException {
        SeedRange range = query.range(limits);
        Criteria criteria = new Criteria(query.settings(), ConditionParameters.read(request));
        if (HttpMethod.HEAD.matches(request.getMethod())) {
            // With no body to write, a search would never learn that its client had left.
            setHeaders(response);
            return;
        }
        try {
            searches.run(range, criteria, line -> send(line, response));
        } catch (IOException clientLeft) {
            // Leaving is how a client stops a search.
        }
    }

    private void send(Line line, HttpServletResponse response) throws IOException {
        if (!response.isCommitted()) {
            setHeaders(response);
        }
        OutputStream out = response.getOutputStream();
        out.write(json.writeValueAsBytes(line));
        out.write('\n');
        out.flush();
    }

    private static void setHeaders(HttpServletResponse response) {
        response.setContentType(MediaType.APPLICATION_NDJSON_VALUE);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        // Tells nginx to pass each line on as it comes.
        response.setHeader("X-Accel-Buffering", "no");
    }
}
