package dev.skerry.game;

/**
 * A game's row at one moment.
 *
 * @param revision how many writes it has taken
 * @param editStamp names the present state of its paint and structures
 */
public record Game(String id, String worldId, Rules rules, long revision, long editStamp) {

    /** The stamp of a game that has never been edited. */
    public static final long UNEDITED = 0;

    Game next() {
        return new Game(id, worldId, rules, revision + 1, editStamp);
    }
}
