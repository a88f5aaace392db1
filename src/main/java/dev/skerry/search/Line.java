package dev.skerry.search;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a search's stream. */
@Schema(name = "SearchLine", description = "Each line of the reply has exactly one of these fields.")
@JsonInclude(JsonInclude.Include.NON_NULL)
record Line(
        @Nullable Match match,
        @Nullable Progress progress,
        @Nullable Done done) {

    @Schema(name = "SearchProgress")
    record Progress(
            int tried,

            @Schema(description = "For each condition given, how many of the tried seeds passed it.")
            Map<String, Integer> passed) {}

    @Schema(name = "SearchDone")
    record Done(
            int tried,

            @Schema(description = "The `start` that carries on from here.")
            String next) {}

    static Line of(Match match) {
        return new Line(match, null, null);
    }

    static Line of(Progress progress) {
        return new Line(null, progress, null);
    }

    static Line of(Done done) {
        return new Line(null, null, done);
    }
}
