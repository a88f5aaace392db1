package dev.skerry.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;

/**
 * The letters that names are written in, so that maps need no fonts on the server and look the same on all. They are
 * drawn in {@code picture/font.txt}, in blocks: a line of letters, then their rows side by side.
 */
final class PixelFont {
    static final int HEIGHT = 9;

    private static final int MAX_HALO = 2;
    private static final List<String> BLANK = List.of("..");
    private static final Map<Character, List<String>> GLYPHS = read();

    /** The side of one of the font's dots, in pixels. */
    private final int dot;

    /** The gap between letters, in dots. */
    private final int spacing;

    PixelFont(int dot, int spacing) {
        this.dot = dot;
        this.spacing = spacing;
    }

    int height() {
        return HEIGHT * dot;
    }

    int width(String text) {
        return dot * (text.chars().map(letter -> advance(glyph(letter))).sum() - spacing);
    }

    /** Writes with a halo round each letter, so that it reads on any ground. */
    void write(Canvas canvas, String text, int left, int top, int color, int halo) {
        int rim = Math.min(dot, MAX_HALO);
        forEachDot(text, (x, y) -> canvas.fillRect(left + x - rim, top + y - rim, dot + 2 * rim, dot + 2 * rim, halo));
        forEachDot(text, (x, y) -> canvas.fillRect(left + x, top + y, dot, dot, color));
    }

    private interface DotVisitor {
        void visit(int x, int y);
    }

    private void forEachDot(String text, DotVisitor visitor) {
        int left = 0;
        for (int i = 0; i < text.length(); i++) {
            List<String> glyph = glyph(text.charAt(i));
            for (int y = 0; y < glyph.size(); y++) {
                for (int x = glyph.get(y).indexOf('#'); x >= 0; x = glyph.get(y).indexOf('#', x + 1)) {
                    visitor.visit((left + x) * dot, y * dot);
                }
            }
            left += advance(glyph);
        }
    }

    private int advance(List<String> glyph) {
        return glyph.get(0).length() + spacing;
    }

    private static List<String> glyph(int letter) {
        return GLYPHS.getOrDefault((char) letter, BLANK);
    }

    private static Map<Character, List<String>> read() {
        List<String> lines;
        try {
            lines = new ClassPathResource("picture/font.txt")
                    .getContentAsString(UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<Character, List<String>> glyphs = new HashMap<>();
        for (int block = 0; block < lines.size(); block += HEIGHT + 2) {
            String letters = lines.get(block);
            List<String> rows = lines.subList(block + 1, block + 1 + HEIGHT);
            for (int i = 0; i < letters.length(); i++) {
                int column = i;
                glyphs.put(
                        letters.charAt(i),
                        rows.stream().map(row -> row.split(" ", -1)[column]).toList());
            }
        }
        return glyphs;
    }
}
