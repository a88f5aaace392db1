package dev.skerry.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.game.TestGame;
import dev.skerry.game.TestGame.TestPlayer;
import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MapApiTest {
    private static final String WORLD = "/worlds/42";
    private static final int FOG = 0x141B26;

    private final Api api = TestServer.shared().api();

    @Test
    void theTerrainStyleShowsTheRegionPixelForTileAcrossSectors() {
        String rect = TestGame.rect(-300, -100, 700, 400);
        JsonNode rows = api.get(WORLD + "/region" + rect).ok().get("rows");

        BufferedImage map = image(api.get(WORLD + "/map.png" + rect + "&style=terrain"));

        int[] expected = new int[700 * 400];
        Arrays.setAll(
                expected,
                i -> Terrain.of(rows.get(i / 700).get(i % 700).asInt()).color());
        assertThat(pixels(map)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.125", "1"})
    void theIslandsStyleShowsEachIslandInItsColour(double scale) {
        BufferedImage map = image(api.get(WORLD + "/map.png?style=islands&scale=" + scale));

        int[] shown = pixels(map);
        int checked = 0;
        for (JsonNode island : api.get(WORLD + "/islands").ok().get("items")) {
            int color = Integer.parseInt(island.get("color").asString().substring(1), 16);
            double tiles = Arrays.stream(shown).filter(pixel -> pixel == color).count() / (scale * scale);
            if (island.get("area").asInt() > 600) {
                assertThat(tiles / island.get("area").asInt()).isBetween(0.7, 1.3);
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theCoastsOfWideZoomsAgreeWithTheData(int zoom) {
        int step = 8 >> zoom;
        JsonNode rows = api.get(WORLD + "/region" + TestGame.rect(-256L * step, 0, 256 * step, 512))
                .ok()
                .get("rows");

        int[] shown = pixels(image(api.get(WORLD + "/map/" + zoom + "/-1/0.png?style=terrain")));

        int land = 0;
        for (int i = 0; i < 256 * 512 / step; i++) {
            Terrain data = Terrain.of(rows.get(i / 256 * step + step / 2)
                    .get(i % 256 * step + step / 2)
                    .asInt());
            assertThat(shown[i] == Terrain.SEA.color()).isEqualTo(data == Terrain.SEA);
            assertThat(shown[i] == Terrain.LAKE.color()).isEqualTo(data == Terrain.LAKE);
            land += data.isOpenWater() ? 0 : 1;
        }
        assertThat(land).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8})
    void mapTilesJoinUpIntoTheSamePictureAsOneMap(int zoom) {
        Point spawn = Reply.point(api.get(WORLD).ok().get("spawn"));
        int side = 2048 >> zoom;
        int across = zoom == 0 ? 1 : 2;
        long left = spawn.x() / side;
        long top = spawn.y() / side;
        String rect = TestGame.rect(left * side, top * side, across * side, across * side);

        BufferedImage whole = image(api.get(WORLD + "/map.png" + rect + "&labels=false&scale=" + 256.0 / side));

        for (int i = 0; i < across * across; i++) {
            String path = "/map/%d/%d/%d.png".formatted(zoom, left + i % 2, top + i / 2);
            assertThat(pixels(image(api.get(WORLD + path))))
                    .isEqualTo(pixels(whole.getSubimage(i % 2 * 256, i / 2 * 256, 256, 256)));
        }
    }

    @Test
    void closeZoomsDrawWithTheTileset() {
        Point spawn = Reply.point(api.get(WORLD).ok().get("spawn"));

        Reply road =
                api.get(WORLD + "/map.png" + TestGame.rect(spawn.x(), spawn.y(), 1, 1) + "&style=terrain&scale=16");

        assertThat(pixels(image(road))).isEqualTo(Tileset.pixels(Terrain.ROAD));
    }

    @Test
    void theReliefStyleWritesNamesUnlessToldNotTo() {
        int[] named = pixels(image(api.get(WORLD + "/map.png")));
        int[] bare = pixels(image(api.get(WORLD + "/map.png?labels=false")));

        assertThat(Arrays.stream(named).filter(pixel -> pixel == 0xFBF6E9).count())
                .isGreaterThan(
                        Arrays.stream(bare).filter(pixel -> pixel == 0xFBF6E9).count() + 1_000);
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void everyStyleDrawsAtEveryScaleAndInTheCornersOfTheWorld(Style style) {
        long edge = 1L << 40;
        for (double scale : new double[] {0.125, 0.25, 0.5, 1, 2, 3, 15, 16, 32}) {
            for (long corner : new long[] {-edge, 250, edge - 21}) {
                String query = TestGame.rect(corner, corner, 21, 21) + "&style=" + style + "&scale=" + scale;

                assertThat(image(api.get(WORLD + "/map.png" + query)).getWidth())
                        .isEqualTo((int) Math.ceil(21 * scale));
            }
        }
    }

    @Test
    void aGamesMapShowsItsPaintAtEveryZoom() {
        TestGame game = TestGame.create(api, Map.of("world", "42"));
        game.paint(0, 0, 16, 16, Terrain.SNOW).expect(200);

        for (int zoom = 0; zoom <= 6; zoom++) {
            Reply tile = game.owner().get(game.path() + "/map/" + zoom + "/0/0.png?style=terrain");
            assertThat(pixels(image(tile))[0]).isEqualTo(Terrain.SNOW.color());
        }
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void aPlayersMapIsFogWhereverThePlayerHasNotBeen(Style style) {
        TestPlayer player = TestGame.create(api, Map.of("world", "42")).join("Ada");
        Point at = player.position();

        int[] shown = pixels(image(player.api().get(player.path() + "/map.png?labels=false&style=" + style)));

        assertThat(shown[(int) (at.y() * 512 + at.x())]).isNotEqualTo(FOG);
        for (int i = 0; i < shown.length; i++) {
            if (shown[i] != FOG) {
                assertThat(at.distanceTo(new Point(i % 512, i / 512))).isLessThan(28);
            }
        }
    }

    @Test
    void refusesWhatItCannotDraw() {
        api.get(WORLD + "/map.png?scale=1.5").expectProblem(400, "invalid_input", "scale");
        api.get(WORLD + "/map.png?scale=9").expectProblem(400, "limit_exceeded", "scale");
        api.get(WORLD + "/map.png?style=satellite").expectProblem(400, "invalid_input", "style");
        api.get(WORLD + "/map/9/0/0.png").expectProblem(400, "limit_exceeded", "z");
        api.get(WORLD + "/map/0/536870912/0.png").expectProblem(400, "outside_world", "x");
        api.get(WORLD + "/map/0/0/" + Long.MIN_VALUE + ".png").expectProblem(400, "outside_world", "y");
        api.get(WORLD + "/map/0/536870911/-536870912.png").expect(200);
    }

    private static BufferedImage image(Reply reply) {
        assertThat(reply.expect(200).header("Content-Type")).isEqualTo("image/png");
        try {
            return ImageIO.read(new ByteArrayInputStream(reply.bytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int[] pixels(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).map(pixel -> pixel & 0xFFFFFF).toArray();
    }
}
