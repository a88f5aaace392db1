package dev.skerry.export;

import static dev.skerry.export.ExportApiTest.first;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skerry.engine.generate.Generator;
import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Sector;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.Town;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.engine.model.WorldView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A seed or a name stays text, whatever it holds. */
class MarkupTest {
    private static final String MARKUP = "\"/><b a='1'>&amp;]]><!-- \\\"},";
    private static final String AWKWARD = "tab\tline\nreturn\r 島 🏝 \u0085\u2028";
    private static final String NOT_XML = "a\u0000\u001B\uFFFF\uD800z";

    @ParameterizedTest
    @ValueSource(strings = {MARKUP, AWKWARD, NOT_XML})
    void inJson(String text) throws IOException {
        JsonNode tmj = JsonMapper.shared().readTree(export(Format.TMJ, text));
        JsonNode geoJson = JsonMapper.shared().readTree(export(Format.GEOJSON, text));

        assertThat(List.of(
                        first(tmj.path("properties"), "/name", "seed").path("value"),
                        first(tmj.at("/layers/1/objects"), "/type", "town").path("name"),
                        geoJson.path("seed"),
                        first(geoJson.path("features"), "/properties/kind", "town")
                                .at("/properties/name")))
                .map(JsonNode::stringValue)
                .containsOnly(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {MARKUP, AWKWARD})
    void inXml(String text) throws Exception {
        assertThat(seedAndTownInTmx(text)).containsOnly(text);
    }

    @Test
    void whatXmlCannotHoldBecomesAReplacementMark() throws Exception {
        assertThat(seedAndTownInTmx(NOT_XML)).containsOnly("a\uFFFD\uFFFD\uFFFD\uFFFDz");
    }

    private static List<String> seedAndTownInTmx(String text) throws Exception {
        byte[] tmx = Downloads.unzip(export(Format.TILED_ZIP, text)).get("map.tmx");
        return List.of(
                Downloads.xpath(tmx, "/map/properties/property[@name='seed']/@value"),
                Downloads.xpath(tmx, "//object[@type='town']/@name"));
    }

    private static byte[] export(Format format, String text) throws IOException {
        WorldView world = new OneTown(new WorldSpec(text, Settings.DEFAULT.withSize(128), Generator.VERSION));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(world, SectorPos.HOME.bounds(world.sectorSize()), out);
        return out.toByteArray();
    }

    /** A world whose only town is named after the seed. */
    private record OneTown(WorldSpec spec) implements WorldView {
        @Override
        public Sector sector(SectorPos pos) {
            Sector real = new Generator(spec).build(pos);
            Town town = real.towns().get(0);
            List<Town> towns = List.of(new Town(town.id(), spec.seed(), town.islandId(), town.position(), town.gate()));
            return new Sector(
                    real.kind(), real.ground(), false, 0, real.islands(), towns, List.of(), List.of(), List.of());
        }

        @Override
        public boolean isPristine(SectorPos pos) {
            return false;
        }
    }
}
