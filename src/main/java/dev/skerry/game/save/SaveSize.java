package dev.skerry.game.save;

import dev.skerry.game.Quotas;
import dev.skerry.game.Uploads;
import dev.skerry.game.edit.PaintedChunk;
import dev.skerry.platform.limit.Limits;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The most that the save of a game within its quotas can hold, with every number and name at its longest. */
@Component
final class SaveSize {

    /** The tokens and bytes of JSON that one item takes at most. */
    private record Item(long tokens, long bytes) {}

    private static final Item HEADER = new Item(100, 4_096);
    private static final Item PLAYER = new Item(24, 1_024);
    private static final Item PAINT_CHUNK = new Item(8, PaintedChunk.TILES + 64);
    private static final Item FOG_CHUNK = new Item(8, 750);
    private static final Item DISCOVERY = new Item(1, 48);

    /** A box that is a whole structure. */
    private static final Item BOX = new Item(21, 160);

    private final long tokens;
    private final long bytes;

    SaveSize(Quotas quotas, Limits limits) {
        List<Map.Entry<Item, Integer>> counts = List.of(
                Map.entry(HEADER, 1),
                Map.entry(PLAYER, quotas.players()),
                Map.entry(PAINT_CHUNK, quotas.paintChunks()),
                Map.entry(FOG_CHUNK, quotas.fogChunks()),
                Map.entry(DISCOVERY, quotas.discoveries()),
                Map.entry(BOX, quotas.boxes()));
        tokens = counts.stream()
                .mapToLong(count -> count.getKey().tokens() * count.getValue())
                .sum();
        bytes = counts.stream()
                .mapToLong(count -> count.getKey().bytes() * count.getValue())
                .sum();
        if (bytes > limits.largeBodySize().toBytes()) {
            throw new IllegalArgumentException("The quotas under skerry.limits.game allow a save of " + bytes
                    + " bytes, which could not be loaded. Lower them, or raise skerry.limits.large-body-size.");
        }
    }

    long bytes() {
        return bytes;
    }

    Uploads.Allowance allowance() {
        return new Uploads.Allowance(
                tokens, tokens, bytes, "This file holds more than a game within this server's quotas can.");
    }
}
