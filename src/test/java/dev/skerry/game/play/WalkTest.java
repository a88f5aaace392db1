package dev.skerry.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.engine.sight.Sight;
import dev.skerry.game.TestGame;
import dev.skerry.game.edit.EditedWorld;
import dev.skerry.game.edit.EditedWorlds;
import dev.skerry.testing.TestServer;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Point START = new Point(2, 20);

    private final TestGame game = TestGame.onField();
    private final Walk walk = new Walk(now(), TestServer.shared().bean(Sight.class), START, Order.look());

    @Test
    void aRehearsalOutlastsEditsInOtherSectorsButNotAChangeOfStart() {
        game.paint(600, 20, 1, 1, Terrain.LAND).ok();

        assertThat(walk.holdsIn(now(), START)).isTrue();
        assertThat(walk.holdsIn(now(), new Point(3, 20))).isFalse();
    }

    @Test
    void aRehearsalEndsWithAnEditInItsOwnSector() {
        game.wall(5, 20, 5, 20).expect(201);

        assertThat(walk.holdsIn(now(), START)).isFalse();
    }

    @Test
    void aRehearsalEndsWithTheFirstEditInASectorThatItOnlySaw() {
        game.paint(-2, 20, 1, 1, Terrain.FOREST).ok();

        assertThat(walk.holdsIn(now(), START)).isFalse();
    }

    private EditedWorld now() {
        return TestServer.shared().bean(EditedWorlds.class).get(game.id());
    }
}
