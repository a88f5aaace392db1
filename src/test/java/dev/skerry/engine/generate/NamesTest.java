package dev.skerry.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Dock;
import dev.skerry.engine.model.Island;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
    private static final Pattern BANNED = Pattern.compile(String.join("|", BannedWords.ALL));
    private static final Pattern WELL_FORMED = Pattern.compile("[A-Z][a-z]{2,}( [A-Z][a-z]+)?");

    @Test
    void tenThousandSectorsHaveNoDuplicateAndNoBannedWord() {
        Generator generator = new Generator(new WorldSpec("names", new Settings(128, 560, 0, false, 16, 1_000), 1));

        long names = IntStream.range(0, 10_000)
                .parallel()
                .mapToLong(i -> checkNames(generator.build(new SectorPos(i % 100 - 50, i / 100 - 50))))
                .sum();

        assertThat(names).isGreaterThan(100_000);
    }

    @Test
    void anIslandWithMoreTownsThanItsStyleHasShortNamesStillHasNoDuplicate() {
        Settings crowded = new Settings(2048, 560, 0, false, 16, 1_000);

        assertThat(checkNames(new Generator(new WorldSpec("names", crowded, 1)).build(SectorPos.HOME)))
                .isGreaterThan(1_000);
    }

    @Test
    void theTownsOfAnIslandShareItsStyle() {
        for (int seed = 0; seed < 20; seed++) {
            Sector home = new Generator(WorldSpec.ofSeed("style" + seed)).build(SectorPos.HOME);
            List<String> names = home.towns().stream()
                    .filter(town -> town.islandId().index() == 0)
                    .map(Town::name)
                    .toList();

            assertThat(NameStyle.ALL)
                    .as("%s", names)
                    .anyMatch(style -> names.stream()
                            .allMatch(name -> style.openings().stream().anyMatch(name::startsWith)
                                    && style.townEndings().stream().anyMatch(name::endsWith)));
        }
    }

    private static int checkNames(Sector sector) {
        List<String> names = Stream.of(
                        sector.islands().stream().map(Island::name),
                        sector.towns().stream().map(Town::name),
                        sector.docks().stream().map(Dock::name))
                .flatMap(stream -> stream)
                .toList();
        assertThat(names)
                .doesNotHaveDuplicates()
                .allMatch(WELL_FORMED.asMatchPredicate())
                .noneMatch(name -> BANNED.matcher(name.toLowerCase(Locale.ROOT)).find());
        return names.size();
    }
}
