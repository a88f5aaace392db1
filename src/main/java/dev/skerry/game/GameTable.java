package dev.skerry.game;

import dev.skerry.platform.error.ApiException;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of the games. */
@Component
public final class GameTable {

    private static final String SELECT = "SELECT * FROM game WHERE id = ?";

    private final JdbcClient sql;

    GameTable(JdbcClient sql) {
        this.sql = sql;
    }

    public Game get(String id) {
        return one(SELECT, id);
    }

    public void setEditStamp(String id, long stamp) {
        sql.sql("UPDATE game SET edit_stamp = ? WHERE id = ?").params(stamp, id).update();
    }

    /** Waits for the game's other writers, and keeps later ones out until the transaction ends. */
    Game lock(String id) {
        return one(SELECT + " FOR UPDATE", id);
    }

    /** Raises the revision of a locked game. */
    Game advance(Game game) {
        Game next = game.next();
        sql.sql("UPDATE game SET revision = ? WHERE id = ?")
                .params(next.revision(), next.id())
                .update();
        return next;
    }

    long count() {
        return sql.sql("SELECT COUNT(*) FROM game").query(Long.class).single();
    }

    boolean anyOn(String worldId) {
        return sql.sql("SELECT EXISTS (SELECT 1 FROM game WHERE world_id = ?)")
                .param(worldId)
                .query(Boolean.class)
                .single();
    }

    void insert(Game game) {
        Rules rules = game.rules();
        sql.sql("""
                        INSERT INTO game (id, world_id, sight_radius, eye_height, shared_fog, revision, edit_stamp)
                        VALUES (?, ?, ?, ?, ?, ?, ?)""")
                .params(game.id(), game.worldId())
                .params(rules.sightRadius(), rules.eyeHeight(), rules.sharedFog())
                .params(game.revision(), game.editStamp())
                .update();
    }

    /** Removes the game, and with it every row that refers to it. */
    void delete(String id) {
        sql.sql("DELETE FROM game WHERE id = ?").param(id).update();
    }

    private Game one(String query, String id) {
        return sql.sql(query)
                .param(id)
                .query(GameTable::game)
                .optional()
                .orElseThrow(() -> ApiException.notFound("game_not_found", "This game has been deleted."));
    }

    private static Game game(ResultSet row, int number) throws SQLException {
        Rules rules = new Rules(row.getInt("sight_radius"), row.getInt("eye_height"), row.getBoolean("shared_fog"));
        return new Game(
                row.getString("id"),
                row.getString("world_id"),
                rules,
                row.getLong("revision"),
                row.getLong("edit_stamp"));
    }
}
