package dev.skerry.game;

import dev.skerry.engine.grid.Point;
import dev.skerry.platform.error.ApiException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of the players. */
@Component
public final class PlayerTable {

    private final JdbcClient sql;

    PlayerTable(JdbcClient sql) {
        this.sql = sql;
    }

    public Player get(String gameId, String id) {
        return sql.sql("SELECT * FROM game_player WHERE game_id = ? AND id = ?")
                .params(gameId, id)
                .query(PlayerTable::player)
                .optional()
                .orElseThrow(() -> ApiException.notFound("player_not_found", "This game has no player '" + id + "'.")
                        .at("player"));
    }

    /** In the order in which they joined. */
    public List<Player> all(String gameId) {
        return sql.sql("SELECT * FROM game_player WHERE game_id = ? ORDER BY place")
                .param(gameId)
                .query(PlayerTable::player)
                .list();
    }

    public void insert(String gameId, Player player) {
        sql.sql("""
                        INSERT INTO game_player (game_id, id, name, x, y, chart_id, place)
                        VALUES (?, ?, ?, ?, ?, ?, (SELECT COALESCE(MAX(place), 0) + 1 FROM game_player WHERE game_id = ?))""")
                .params(gameId, player.id(), player.name())
                .params(player.position().x(), player.position().y(), player.chartId(), gameId)
                .update();
    }

    public void update(String gameId, Player player) {
        sql.sql("UPDATE game_player SET name = ?, x = ?, y = ? WHERE game_id = ? AND id = ?")
                .params(player.name(), player.position().x(), player.position().y(), gameId, player.id())
                .update();
    }

    public void delete(String gameId, String id) {
        sql.sql("DELETE FROM game_player WHERE game_id = ? AND id = ?")
                .params(gameId, id)
                .update();
    }

    private static Player player(ResultSet row, int number) throws SQLException {
        Point position = new Point(row.getLong("x"), row.getLong("y"));
        return new Player(row.getString("id"), row.getString("name"), position, row.getLong("chart_id"));
    }
}
