package dev.skerry.game.edit;

import static dev.skerry.engine.sight.ChunkPos.SIDE;

import dev.skerry.engine.grid.Terrain;
import java.util.Arrays;

/**
 * The paint on one chunk, as runs in reading order. A run is a count, left out if it is 1, and a letter: {@code a} for
 * terrain code 0, {@code b} for 1 and so on, or {@code _} for no paint. So the text is never longer than the chunk has
 * tiles.
 */
public record PaintedChunk(String runs) {

    public static final int TILES = SIDE * SIDE;

    /** Stands for a tile that keeps the world's terrain. */
    static final byte BARE = -1;

    static final PaintedChunk BLANK = new PaintedChunk(TILES + "_");

    private static final char BARE_LETTER = '_';
    private static final char FIRST_LETTER = 'a';

    /** Takes text from outside, and throws {@link IllegalArgumentException} with the cause if it is not runs. */
    public static PaintedChunk parse(String runs) {
        return of(new PaintedChunk(runs).tiles());
    }

    static PaintedChunk of(byte[] tiles) {
        StringBuilder runs = new StringBuilder();
        int end = 0;
        while (end < TILES) {
            int start = end;
            while (end < TILES && tiles[end] == tiles[start]) {
                end++;
            }
            if (end - start > 1) {
                runs.append(end - start);
            }
            runs.append(tiles[start] == BARE ? BARE_LETTER : (char) (FIRST_LETTER + tiles[start]));
        }
        return new PaintedChunk(runs.toString());
    }

    /** A new array of terrain codes and {@link #BARE}, indexed y * 64 + x. */
    byte[] tiles() {
        byte[] tiles = new byte[TILES];
        int filled = 0;
        int count = 0;
        for (int i = 0; i < runs.length(); i++) {
            char next = runs.charAt(i);
            boolean digit = next >= (count == 0 ? '1' : '0') && next <= '9';
            count = digit ? 10 * count + next - '0' : Math.max(count, 1);
            if (filled + count > TILES) {
                throw new IllegalArgumentException("The runs hold more than " + TILES + " tiles.");
            }
            if (!digit) {
                Arrays.fill(tiles, filled, filled + count, code(next, i));
                filled += count;
                count = 0;
            }
        }
        if (filled < TILES) {
            throw new IllegalArgumentException("The runs hold " + filled + " tiles, not " + TILES + ".");
        }
        return tiles;
    }

    private static byte code(char letter, int index) {
        if (letter == BARE_LETTER) {
            return BARE;
        }
        if (letter < FIRST_LETTER || letter >= FIRST_LETTER + Terrain.ALL.size()) {
            throw new IllegalArgumentException("Character " + (index + 1) + " of the runs names no terrain.");
        }
        return (byte) (letter - FIRST_LETTER);
    }
}
