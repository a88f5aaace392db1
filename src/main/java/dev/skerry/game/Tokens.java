package dev.skerry.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Issues and recognises tokens. Only their hashes are stored. A token is too random to guess, so its hash needs neither
 * salt nor stretching.
 */
@Component
public final class Tokens {

    private static final String PREFIX = "skerry_";
    private static final int RANDOM_BYTES = 24;

    private final JdbcClient sql;

    Tokens(JdbcClient sql) {
        this.sql = sql;
    }

    /** A new token for a player, or for the owner if that is null. It cannot be read again. */
    public String issue(String gameId, @Nullable String playerId) {
        String token = PREFIX + Secrets.hex(RANDOM_BYTES);
        sql.sql("INSERT INTO game_token (hash, game_id, player_id) VALUES (?, ?, ?)")
                .params(Secrets.hash(token), gameId)
                .param(playerId)
                .update();
        return token;
    }

    public void revoke(String gameId, String playerId) {
        sql.sql("DELETE FROM game_token WHERE game_id = ? AND player_id = ?")
                .params(gameId, playerId)
                .update();
    }

    Optional<Caller> find(String token) {
        if (!token.startsWith(PREFIX)) {
            return Optional.empty();
        }
        String hash = Secrets.hash(token);
        return sql.sql("SELECT game_id, player_id FROM game_token WHERE hash = ?")
                .param(hash)
                .query((row, number) -> new Caller(hash, row.getString("game_id"), row.getString("player_id")))
                .optional();
    }
}
