package dev.skerry.engine.generate;

import dev.skerry.engine.model.FeatureId;
import dev.skerry.engine.noise.Rng;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/**
 * Names a sector's islands, towns and docks, no two alike. Each thing draws from a stream of its own, so banning another
 * word renames only the things that would have held it.
 */
final class Names {
    private static final List<String> DOCK_WORDS = List.of("Quay", "Wharf", "Landing", "Harbour", "Pier", "Jetty");

    /** One first try in this many has a middle syllable. */
    private static final int LONG_NAME_ODDS = 4;

    /** After each this many refused tries a name grows by a syllable, so the search ends however many are taken. */
    private static final int TRIES_PER_LENGTH = 6;

    private final Rng rng;
    private final Set<String> taken = new TreeSet<>();

    Names(Rng rng) {
        this.rng = rng;
    }

    String island(FeatureId island) {
        NameStyle style = styleOf(island);
        return unique(island, (own, middles) -> style.compose(own, middles, style.islandEndings()));
    }

    String town(FeatureId town, FeatureId island) {
        NameStyle style = styleOf(island);
        return unique(town, (own, middles) -> style.compose(own, middles, style.townEndings()));
    }

    /** A dock is called after the nearest town, until that town has lent its name too often. */
    String dock(FeatureId dock, FeatureId island, String nearestTown) {
        NameStyle style = styleOf(island);
        return unique(dock, (own, middles) -> {
            String place = middles < 2 ? nearestTown : style.compose(own, middles - 2, style.townEndings());
            return place + " " + own.pick(DOCK_WORDS);
        });
    }

    private NameStyle styleOf(FeatureId island) {
        return rng.fork("style").fork(island.index()).pick(NameStyle.ALL);
    }

    private String unique(FeatureId id, BiFunction<Rng, Integer, String> compose) {
        Rng own = rng.fork(id.kind().name()).fork(id.index());
        int middles = own.nextInt(LONG_NAME_ODDS) == 0 ? 1 : 0;
        for (int tries = 0; ; tries++) {
            String name = compose.apply(own, middles + tries / TRIES_PER_LENGTH);
            if (!BannedWords.foundIn(name) && taken.add(name)) {
                return name;
            }
        }
    }
}
