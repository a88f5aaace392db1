package dev.skerry.game;

import dev.skerry.platform.error.ApiException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code skerry.limits.game}. All but the first count within one game, and so bound its save.
 *
 * @param games how many games the database may hold
 * @param paintChunks chunks of 64 x 64 tiles that hold any paint
 * @param boxes the boxes of all structures
 * @param boxTiles the footprints of those boxes, added up
 * @param fogChunks chunks of 64 x 64 tiles of which anything is explored, added up over the players' charts
 * @param discoveries islands, towns and docks found, added up likewise
 */
@ConfigurationProperties("skerry.limits.game")
public record Quotas(
        @DefaultValue("100000") int games,
        @DefaultValue("128") int players,
        @DefaultValue("2048") int paintChunks,
        @DefaultValue("20000") int boxes,
        @DefaultValue("33554432") long boxTiles,
        @DefaultValue("20000") int fogChunks,
        @DefaultValue("100000") int discoveries) {

    public void requirePlayers(long count) {
        require(count, players, "players");
    }

    public void requirePaintChunks(long count) {
        require(count, paintChunks, "painted chunks of 64 x 64 tiles");
    }

    public void requireBoxes(long count, long tiles) {
        require(count, boxes, "boxes in its structures");
        require(tiles, boxTiles, "tiles under its boxes, added up");
    }

    /** The refusal gives no count, which would tell a player how far a refused move had got in the fog. */
    public void requireCharted(long chunkCount, long discoveryCount) {
        if (chunkCount > fogChunks || discoveryCount > discoveries) {
            throw ApiException.quota("A game may hold " + fogChunks + " explored chunks of 64 x 64 tiles and "
                    + discoveries + " discoveries among its players, and this would make more.");
        }
    }

    private static void require(long count, long quota, String things) {
        if (count > quota) {
            throw ApiException.quota(
                    "A game may hold " + quota + " " + things + ", and this would make " + count + ".");
        }
    }
}
