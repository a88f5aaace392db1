package dev.skerry.picture;

import static dev.skerry.picture.Tileset.TILE_SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.grid.Terrain;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TilesetTest {
    @ParameterizedTest
    @EnumSource
    void theSheetHoldsEachTileWhereItsGidPoints(Terrain terrain) throws IOException {
        BufferedImage sheet = ImageIO.read(new ByteArrayInputStream(Tileset.png()));

        int[] cell = sheet.getRGB((Tileset.gid(terrain) - 1) * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE, null, 0, TILE_SIZE);

        assertThat(Arrays.stream(cell).map(argb -> argb & 0xFFFFFF).toArray())
                .isEqualTo(Tileset.pixels(terrain))
                .contains(terrain.color());
    }

    @Test
    void theArtLeavesMostOfAPaletteFreeForShading() {
        long colors = Terrain.ALL.stream()
                .flatMapToInt(terrain -> Arrays.stream(Tileset.pixels(terrain)))
                .distinct()
                .count();

        assertThat(colors).isLessThanOrEqualTo(48);
    }
}
