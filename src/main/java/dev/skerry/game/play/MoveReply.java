package dev.skerry.game.play;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Shape;
import dev.skerry.game.fog.Charts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of a move. */
@Schema(name = "Move")
record MoveReply(
        @Schema(description = "Whether any step was taken.") boolean moved,

        @Schema(description = "Why the move ended short. Left out if it did not.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Stop reason,

        Point position,

        @Schema(description = "Whether the player is at sea.")
        boolean aboard,

        Spot at,

        @Schema(description = "Every tile, from where the move began to where it ended.")
        List<Point> path,

        double cost,

        @Schema(description = "The tiles that were not explored before.")
        Shape revealed,

        @Schema(description = "What was found for the first time.")
        List<Discovery> discoveries,

        long revision) {

    static MoveReply of(Walk walk, Charts.Findings news, long revision) {
        Point position = walk.position();
        return new MoveReply(
                walk.path().size() > 1,
                walk.stop(),
                position,
                Spot.isAboard(walk.world(), position),
                Spot.of(walk.world(), position),
                walk.path(),
                walk.cost(),
                news.tiles().shape(),
                news.features().stream().map(walk::discovery).toList(),
                revision);
    }
}
