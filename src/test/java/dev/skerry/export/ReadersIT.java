package dev.skerry.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.browser.Browser;
import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.grid.Point;
import dev.skerry.engine.grid.Terrain;
import dev.skerry.picture.Tileset;
import dev.skerry.testing.Api;
import dev.skerry.testing.Command;
import dev.skerry.testing.Reply;
import dev.skerry.testing.TestServer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Hands the exports to the programs that they are for: Tiled, GDAL and Phaser. */
class ReadersIT {
    private static final String SEED = "<b>\"R&D\"</b> 島 🏝";
    private static final String PHASER = "phaser@4.3.0";
    private static final Path SCREENSHOTS = Path.of("target", "screenshots");
    private static final int TILE = Tileset.TILE_SIZE;

    private final Api api = TestServer.shared().api();
    private final JsonNode world = api.post("/worlds", Map.of("seed", SEED)).ok();
    private final String root = "/worlds/" + world.path("id").asString();
    private final Point spawn = Reply.point(world.path("spawn"));
    private final Downloads roundSpawn =
            new Downloads(api, root, Bounds.ofSize(spawn.x() - 40, spawn.y() - 24, 80, 48));

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"map.tmx", "map.tmj"})
    void tiledDrawsEveryTile(String map) throws IOException {
        unpackTiled();
        Path terrainOnly = folder.resolve("terrain.png");
        Path withObjects = Files.createDirectories(SCREENSHOTS).resolve("tiled-" + map + ".png");

        rasterize("--hide-layer", "objects", folder.resolve(map), terrainOnly);
        rasterize(folder.resolve(map), withObjects);

        BufferedImage picture = ImageIO.read(terrainOnly.toFile());
        int[] terrain = roundSpawn.region("terrain");
        int width = roundSpawn.area().width();
        for (int tile = 0; tile < terrain.length; tile++) {
            int[] drawn = picture.getRGB(tile % width * TILE, tile / width * TILE, TILE, TILE, null, 0, TILE);
            assertThat(Arrays.stream(drawn).map(argb -> argb & 0xFFFFFF).toArray())
                    .isEqualTo(Tileset.pixels(Terrain.of(terrain[tile])));
        }
        assertThat(Files.mismatch(terrainOnly, withObjects))
                .as("objects are drawn")
                .isNotNegative();
    }

    @ParameterizedTest
    @CsvSource({"-700, -900", "1099511626240, -1099511627776"})
    void gdalFindsEveryGeometryValidAndTheIslandsAsLargeAsTheLand(long x, long y) throws IOException {
        Downloads wide = new Downloads(api, root, Bounds.ofSize(x, y, 1300, 1200));
        Path file = Files.write(folder.resolve("map.geojson"), wide.file("map.geojson"));
        long land = Arrays.stream(wide.region("terrain"))
                .filter(code -> !Terrain.of(code).isOpenWater())
                .count();

        String invalid = query(file, "SELECT count(*) AS n FROM map WHERE ST_IsValid(geometry) IS NOT 1");
        String area = query(
                file,
                "SELECT CAST(sum(ST_Area(ST_Translate(geometry, %d, %d, 0))) AS INTEGER) AS n FROM map WHERE kind = 'island'"
                        .formatted(-x, y));

        assertThat(invalid).contains("n (Integer) = 0\n");
        assertThat(area).contains("n (Integer) = " + land + "\n");
        assertThat(Command.of("ogrinfo", "-so", "-al", file).output())
                .contains("Pseudo-Mercator")
                .doesNotContain("Warning");
    }

    @Test
    void gdalReadsThePngAsTheSame16BitsAsTheRawFile() throws IOException {
        Path png = Files.write(folder.resolve("heightmap.png"), roundSpawn.file("heightmap.png"));
        Path raw = folder.resolve("heightmap.raw");

        Command.of("gdal_translate", "-of", "ENVI", png, raw).output();

        assertThat(Command.of("gdalinfo", png).output()).contains("Size is 80, 48", "Type=UInt16, ColorInterp=Gray");
        assertThat(raw).hasBinaryContent(roundSpawn.file("heightmap.r16"));
    }

    @Test
    void phaserLoadsTheMap() throws IOException {
        unpackTiled();
        Command.of("npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--prefer-offline", PHASER)
                .output();
        Files.write(folder.resolve("index.html"), new ClassPathResource("export/phaser.html").getContentAsByteArray());

        try (FolderServer site = new FolderServer(folder);
                Browser browser = Browser.desktop()) {
            browser.open(site.url() + "/index.html");
            JsonNode loaded = JsonMapper.shared()
                    .valueToTree(browser.await("the map", () -> browser.script("return window.loaded")));
            browser.screenshot("phaser");

            assertThat(browser.consoleErrors()).isEmpty();
            assertThat(loaded.path("seed").asString()).isEqualTo(SEED);
            assertThat(loaded.path("codes")
                            .valueStream()
                            .mapToInt(JsonNode::asInt)
                            .toArray())
                    .isEqualTo(roundSpawn.region("terrain"));
            assertThat(Reply.point(loaded.path("spawn"))).isEqualTo(spawn);
            assertThat(loaded.path("collidesAtSpawn").booleanValue()).isFalse();
            assertThat(loaded.path("collidesAtTown").booleanValue()).isTrue();
        }
    }

    private void unpackTiled() throws IOException {
        for (Map.Entry<String, byte[]> file :
                Downloads.unzip(roundSpawn.file("tiled.zip")).entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static void rasterize(Object... arguments) {
        Command.of("tmxrasterizer", List.of(arguments))
                .with("QT_QPA_PLATFORM", "offscreen")
                .output();
    }

    private static String query(Path file, String sql) {
        return Command.of("ogrinfo", "-q", "-dialect", "SQLite", "-sql", sql, file)
                .output();
    }
}
