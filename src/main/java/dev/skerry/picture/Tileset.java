package dev.skerry.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.engine.grid.Terrain;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;

/** The pixel art of each terrain, drawn as text in {@code picture/tileset.txt}. The sheet is one row, in code order. */
public final class Tileset {
    /** The side of a tile, in pixels. */
    public static final int TILE_SIZE = 16;

    public static final int COLUMNS = Terrain.ALL.size();
    public static final int WIDTH = COLUMNS * TILE_SIZE;
    public static final int HEIGHT = TILE_SIZE;

    private static final char OWN_COLOR = '.';
    private static final List<int[]> TILES = readTiles();
    private static final byte[] PNG = encodeSheet();

    private Tileset() {}

    /** The number that Tiled gives this terrain's tile; 0 is its empty cell. */
    public static int gid(Terrain terrain) {
        return terrain.code() + 1;
    }

    /** A copy of the terrain's tile, row by row, as 0xRRGGBB. */
    public static int[] pixels(Terrain terrain) {
        return TILES.get(terrain.code()).clone();
    }

    /** The whole sheet, with no margin or spacing. */
    public static byte[] png() {
        return PNG.clone();
    }

    private static List<int[]> readTiles() {
        try {
            List<String> lines = new ClassPathResource("picture/tileset.txt")
                    .getContentAsString(UTF_8)
                    .lines()
                    .toList();
            Map<Character, Integer> palette = lines.stream()
                    .filter(line -> line.matches("\\w \\p{XDigit}{6}"))
                    .collect(Collectors.toMap(line -> line.charAt(0), line -> Integer.parseInt(line.substring(2), 16)));
            return Terrain.ALL.stream()
                    .map(terrain -> readTile(terrain, lines, palette))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int[] readTile(Terrain terrain, List<String> lines, Map<Character, Integer> palette) {
        int firstRow = lines.indexOf(terrain.name().toLowerCase(Locale.ROOT)) + 1;
        return String.join("", lines.subList(firstRow, firstRow + TILE_SIZE))
                .chars()
                .map(letter -> letter == OWN_COLOR
                        ? terrain.color()
                        : Objects.requireNonNull(palette.get((char) letter), () -> "No colour " + (char) letter))
                .toArray();
    }

    private static byte[] encodeSheet() {
        BufferedImage sheet = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (Terrain terrain : Terrain.ALL) {
            sheet.setRGB(terrain.code() * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE, pixels(terrain), 0, TILE_SIZE);
        }
        return Png.encode(sheet);
    }
}
