package dev.skerry.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.WorldSpec;
import org.junit.jupiter.api.Test;

class RegularsTest {
    private static final SectorKey HOME = new SectorKey(WorldSpec.ofSeed("42"), SectorPos.HOME);

    private long now;
    private final Regulars regulars = new Regulars(() -> now);

    @Test
    void manyUsesAtOneTimeMakeNoRegular() {
        regulars.noteUse(HOME);
        regulars.noteUse(HOME);
        now += Regulars.RETURN.toNanos();

        assertThat(regulars.include(HOME)).isFalse();
    }

    @Test
    void aSectorIsRegularFromAReturnUntilItIsLeftAlone() {
        regulars.noteUse(HOME);
        now += Regulars.RETURN.toNanos();
        regulars.noteUse(HOME);

        now += Regulars.MEMORY.toNanos() / 2;
        assertThat(regulars.include(HOME)).isTrue();
        now += Regulars.MEMORY.toNanos();
        assertThat(regulars.include(HOME)).isFalse();
    }
}
