package dev.skerry.engine.generate;

import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.model.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A sector divided into sea, lakes and islands. Later stages never move a coast, so these figures are final.
 *
 * <p>Bodies of land and water are found by joining runs, so the work follows the length of the coast, not the area.
 */
public final class Coast {
    private final int size;
    private final int seaLevel;
    private final short[][] elevation;
    private final boolean raised;

    /** Sea, lake, or plain land for every tile of an island. */
    private final byte[] terrain;

    private final Runs land;
    private final List<Landmass> islands = new ArrayList<>();
    private int lakeCount;

    /** Takes over {@code elevation}, and lowers the tiles of every island that sinks. */
    Coast(Settings settings, short[][] elevation, boolean raised) {
        this.size = settings.size();
        this.seaLevel = settings.seaLevel();
        this.elevation = elevation;
        this.raised = raised;
        terrain = new byte[size * size];
        land = Runs.atOrAbove(seaLevel, elevation);

        List<Landmass> candidates = new ArrayList<>();
        for (Runs body : land.bodies()) {
            Landmass mass = Landmass.survey(body, elevation, seaLevel, Biomes.shore(settings));
            keepIf(
                    mass.landArea() >= settings.minIslandSize() && mass.townSite() != Landmass.NO_SITE,
                    mass,
                    candidates);
        }
        candidates.forEach(mass -> fill(mass.runs(), Terrain.LAND));
        fillLakes();

        // An island that sinks now lay in a lake, so its going cannot open any water to the sea.
        candidates.forEach(mass -> keepIf(touchesSea(mass.runs()), mass, islands));
        if (islands.size() < candidates.size()) {
            fillLakes();
        }
        islands.sort(Comparator.comparingInt(Landmass::area).reversed());
    }

    public int islandCount() {
        return islands.size();
    }

    public int landArea() {
        return islands.stream().mapToInt(Landmass::landArea).sum();
    }

    public int lakeCount() {
        return lakeCount;
    }

    /** Largest first; of equal ones, that which starts first in reading order. */
    List<Landmass> islands() {
        return islands;
    }

    /** The index of the island that holds a tile, which must be neither sea nor lake. */
    int islandAt(int x, int y) {
        int index = 0;
        while (!islands.get(index).runs().contains(x, y)) {
            index++;
        }
        return index;
    }

    byte[] terrain() {
        return terrain;
    }

    short[][] elevation() {
        return elevation;
    }

    boolean raised() {
        return raised;
    }

    /** Lowers a fresh elevation field wherever finished terrain shows that an island sank. */
    static void sinkFlooded(short[][] elevation, byte[] terrain, int seaLevel) {
        int size = elevation.length;
        for (int y = 0; y < size; y++) {
            short[] row = elevation[y];
            for (int x = 0; x < size; x++) {
                if (row[x] >= seaLevel && Terrain.of(terrain[y * size + x]).isOpenWater()) {
                    row[x] = sunken(seaLevel);
                }
            }
        }
    }

    /** What the tiles of a sunken island read as. */
    private static short sunken(int seaLevel) {
        return (short) (seaLevel - 1);
    }

    private void keepIf(boolean keep, Landmass mass, List<Landmass> kept) {
        if (keep) {
            kept.add(mass);
            return;
        }
        Runs runs = mass.runs();
        for (int run = 0; run < runs.count(); run++) {
            Arrays.fill(elevation[runs.y(run)], runs.first(run), runs.last(run) + 1, sunken(seaLevel));
        }
    }

    /** The first body of water holds the sector's corner, and so its whole border: that is the sea. */
    private void fillLakes() {
        List<Runs> waters = findWater().bodies();
        waters.stream().skip(1).forEach(lake -> fill(lake, Terrain.LAKE));
        lakeCount = waters.size() - 1;
    }

    /** The gaps between the runs of land that have not sunk. */
    private Runs findWater() {
        Runs water = new Runs();
        int run = 0;
        for (int y = 0; y < size; y++) {
            int x = 0;
            for (; run < land.count() && land.y(run) == y; run++) {
                if (elevation[y][land.first(run)] >= seaLevel) {
                    water.add(y, x, land.first(run) - 1);
                    x = land.last(run) + 1;
                }
            }
            water.add(y, x, size - 1);
        }
        return water;
    }

    private boolean touchesSea(Runs runs) {
        for (int run = 0; run < runs.count(); run++) {
            for (int x = runs.first(run); x <= runs.last(run); x++) {
                if (hasSeaBeside(terrain, size, runs.y(run) * size + x)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether any of a tile's four sides is sea. */
    static boolean hasSeaBeside(byte[] terrain, int size, int tile) {
        byte sea = Terrain.SEA.code();
        return terrain[tile - 1] == sea
                || terrain[tile + 1] == sea
                || terrain[tile - size] == sea
                || terrain[tile + size] == sea;
    }

    private void fill(Runs runs, Terrain kind) {
        for (int run = 0; run < runs.count(); run++) {
            int rowStart = runs.y(run) * size;
            Arrays.fill(terrain, rowStart + runs.first(run), rowStart + runs.last(run) + 1, kind.code());
        }
    }
}
