package dev.skerry.platform.json;

import java.util.HexFormat;

/** Writes colours as CSS does. */
public final class Colors {
    private Colors() {}

    /** The {@code #rrggbb} form of 0xRRGGBB. */
    public static String hex(int color) {
        return "#" + HexFormat.of().toHexDigits(color, 6);
    }
}
