package dev.skerry.picture;

import dev.skerry.engine.grid.Relief;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Island;

/** The styles that give each tile one colour, from which its data can be read back. */
final class FlatPainter {
    private static final int DEPTHS = 64;
    private static final int HEIGHTS = 176;
    private static final int MOISTURES = 200;

    /** The sea is darkest from here down. It is the seabed's level on sector borders, which would else show as ridges. */
    private static final int DEEPEST = Relief.BORDER_ELEVATION;

    private static final int PALE_SEA = 0xD5E4EE;
    private static final int NO_ISLAND = 0xB8B2A7;

    private FlatPainter() {}

    static Canvas terrain(Samples samples) {
        Palette palette = new Palette();
        int first = palette.add(Terrain.ALL.size(), code -> Terrain.of(code).color());
        Canvas canvas = new Canvas(samples, palette);
        canvas.fillSquares(i -> first + samples.terrain[i]);
        return canvas;
    }

    /** Each island in its own colour, with its roads and towns. */
    static Canvas islands(Samples samples) {
        Palette palette = new Palette();
        int water = palette.add(PALE_SEA);
        int road = palette.add(Terrain.BRIDGE.color());
        int noIsland = palette.add(NO_ISLAND);
        palette.add(Island.COLORS.size(), Island.COLORS::get);
        Canvas canvas = new Canvas(samples, palette);
        canvas.fillSquares(i -> {
            Terrain kind = Terrain.of(samples.terrain[i]);
            return kind.isOpenWater() ? water : kind.isPaved() ? road : noIsland + samples.island[i];
        });
        Markers.draw(samples, canvas);
        return canvas;
    }

    static Canvas elevation(Samples samples) {
        Palette palette = new Palette();
        int below = palette.addRamp(DEPTHS, 0x0E2247, 0x1F4E86, 0x4A8BC0, 0xA5D3E8);
        int above = palette.addRamp(HEIGHTS, 0x3F8452, 0xC9CF82, 0xC0914F, 0x8A5A3C, 0xB8ACA6, 0xFFFFFF, 0xFFFFFF);
        int seaLevel = samples.settings.seaLevel();
        Canvas canvas = new Canvas(samples, palette);
        canvas.fillSquares(i -> {
            int elevation = samples.elevation[i];
            return elevation < seaLevel
                    ? below + Math.max(0, elevation - DEEPEST) * DEPTHS / (seaLevel - DEEPEST)
                    : above + (elevation - seaLevel) * HEIGHTS / (Relief.MAX_ELEVATION + 1 - seaLevel);
        });
        return canvas;
    }

    /** The sea is left blank: its moisture means nothing, and would hide the coasts. */
    static Canvas moisture(Samples samples) {
        Palette palette = new Palette();
        int sea = palette.add(0x2A3644);
        int driest = palette.addRamp(MOISTURES, 0xA9682B, 0xE2C47F, 0xF1EFDF, 0x7CC7BA, 0x0E7A78);
        Canvas canvas = new Canvas(samples, palette);
        canvas.fillSquares(i -> samples.is(i, Terrain.SEA)
                ? sea
                : driest + samples.moisture[i] * MOISTURES / (Relief.MAX_MOISTURE + 1));
        return canvas;
    }
}
