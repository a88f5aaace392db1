package dev.skerry.search;

import dev.skerry.engine.generate.Coast;
import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The worlds that a search tries, and what it asks of their home sectors. */
record Criteria(Settings settings, List<Condition> conditions) {

    /**
     * What came of trying one seed.
     *
     * @param match null unless every condition was passed
     */
    record Trial(List<Condition> passed, @Nullable Match match) {}

    /**
     * Judges every condition, even after one has failed, so that the count for each is exact. If the coasts answer them
     * all, only a match is built whole.
     */
    Trial attempt(long seed) {
        WorldSpec spec = new WorldSpec(Long.toString(seed), settings, Generator.VERSION);
        Generator generator = new Generator(spec);
        if (needsOnlyCoasts()) {
            Coast coast = generator.coast(SectorPos.HOME);
            List<Condition> passed =
                    passedBy(figure -> Objects.requireNonNull(figure.ofCoast()).applyAsDouble(coast));
            if (passed.size() < conditions.size()) {
                return new Trial(passed, null);
            }
        }
        Match whole = Match.of(spec, generator.build(SectorPos.HOME));
        List<Condition> passed = passedBy(figure -> figure.ofWhole().applyAsDouble(whole));
        return new Trial(passed, passed.size() == conditions.size() ? whole : null);
    }

    private boolean needsOnlyCoasts() {
        return !conditions.isEmpty()
                && conditions.stream().allMatch(condition -> condition.figure().ofCoast() != null);
    }

    private List<Condition> passedBy(ToDoubleFunction<Figure> values) {
        return conditions.stream()
                .filter(condition -> condition.passes(values.applyAsDouble(condition.figure())))
                .toList();
    }
}
