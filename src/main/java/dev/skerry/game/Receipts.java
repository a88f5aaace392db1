package dev.skerry.game;

import dev.skerry.platform.error.ApiException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Remembers what each token's latest idempotency keys were answered with.
 *
 * <p>H2 never frees some of the pages that deletions empty. So a token's rows are a ring that is overwritten in place,
 * and keys are stored as hashes, which spread over the index where counted keys would drain it from one end.
 */
@Component
final class Receipts {

    static final int KEYS_KEPT = 1_000;

    /** A long move's reply can run to hundreds of kilobytes, so only this many of the latest keys keep one. */
    static final int LARGE_REPLIES_KEPT = 32;

    private static final int LARGE_REPLY_BYTES = 4_096;

    private final JdbcClient sql;

    Receipts(JdbcClient sql) {
        this.sql = sql;
    }

    /** The reply that an earlier try got. Refuses a key that was used for another request. */
    Optional<byte[]> find(Attempt attempt) {
        if (attempt.key() == null) {
            return Optional.empty();
        }
        return sql.sql("SELECT request_hash, reply FROM game_receipt WHERE token_hash = ? AND request_key = ?")
                .params(attempt.caller().tokenHash(), Secrets.hash(attempt.key()))
                .query((row, number) -> reply(attempt, row))
                .optional();
    }

    /** Needs the lock on the token's game. */
    void keep(Attempt attempt, byte[] reply) {
        if (attempt.key() == null) {
            return;
        }
        String token = attempt.caller().tokenHash();
        long place = nextPlace(token) % KEYS_KEPT;
        List<Object> columns =
                List.of(Secrets.hash(attempt.key()), Secrets.hash(attempt.request()), reply, token, place);
        int replaced = sql.sql("""
                        UPDATE game_receipt SET request_key = ?, request_hash = ?, reply = ?
                        WHERE token_hash = ? AND place = ?""").params(columns).update();
        if (replaced == 0) {
            sql.sql("""
                            INSERT INTO game_receipt (request_key, request_hash, reply, token_hash, place)
                            VALUES (?, ?, ?, ?, ?)""").params(columns).update();
        }
        sql.sql("UPDATE game_receipt SET reply = NULL WHERE token_hash = ? AND place = ? AND OCTET_LENGTH(reply) > ?")
                .params(token, Math.floorMod(place - LARGE_REPLIES_KEPT, KEYS_KEPT), LARGE_REPLY_BYTES)
                .update();
    }

    private long nextPlace(String token) {
        sql.sql("UPDATE game_token SET keys_used = keys_used + 1 WHERE hash = ?")
                .param(token)
                .update();
        return sql.sql("SELECT keys_used FROM game_token WHERE hash = ?")
                .param(token)
                .query(Long.class)
                .optional()
                .orElseThrow(() ->
                        new ApiException(HttpStatus.UNAUTHORIZED, "unauthorized", "This token has been replaced."));
    }

    private static byte[] reply(Attempt attempt, ResultSet row) throws SQLException {
        if (!row.getString("request_hash").equals(Secrets.hash(attempt.request()))) {
            throw new ApiException(
                            HttpStatus.UNPROCESSABLE_CONTENT,
                            "idempotency_key_reused",
                            "This key was used for a different request. Give each new request a new key.")
                    .at(Attempt.HEADER);
        }
        byte[] reply = row.getBytes("reply");
        if (reply == null) {
            throw ApiException.conflict(
                            "already_done",
                            "This request was carried out, and its reply is no longer kept. Get the player instead.")
                    .at(Attempt.HEADER);
        }
        return reply;
    }
}
