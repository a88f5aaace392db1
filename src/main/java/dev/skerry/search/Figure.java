package dev.skerry.search;

import dev.skerry.engine.generate.Coast;
import dev.skerry.engine.grid.Terrain;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * A number about a home sector that a search may bound.
 *
 * @param name as it follows {@code min} or {@code max} in a query
 * @param isShare whether it is a fraction from 0 to 1, and not a count
 * @param ofCoast null if the figure is not yet known when the coasts are
 */
record Figure(
        String name,
        String meaning,
        boolean isShare,
        ToDoubleFunction<Match> ofWhole,
        @Nullable ToDoubleFunction<Coast> ofCoast) {

    static final Figure ISLANDS = count("Islands", "islands", Match::islands, Coast::islandCount);
    static final Figure LAND_AREA = count("LandArea", "tiles above the shallows", Match::landArea, Coast::landArea);

    static final List<Figure> ALL = Stream.concat(
                    Stream.of(
                            ISLANDS,
                            count("Towns", "towns", Match::towns, null),
                            LAND_AREA,
                            count("Lakes", "lakes", Match::lakes, Coast::lakeCount),
                            count("Rivers", "rivers, tributaries included", Match::rivers, null)),
                    Terrain.ALL.stream().map(Figure::share))
            .toList();

    String minName() {
        return "min" + name;
    }

    String maxName() {
        return "max" + name;
    }

    private static Figure count(
            String name, String things, ToDoubleFunction<Match> ofWhole, @Nullable ToDoubleFunction<Coast> ofCoast) {
        return new Figure(name, "number of " + things, false, ofWhole, ofCoast);
    }

    private static Figure share(Terrain terrain) {
        String name = Match.nameOf(terrain);
        return new Figure(
                StringUtils.capitalize(name) + "Share",
                "share of " + name + " tiles, from 0 to 1",
                true,
                match -> match.share(terrain),
                null);
    }
}
