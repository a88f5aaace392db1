package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.testing.Api;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The exports of one rectangle of a world or game, as a client gets them. */
record Downloads(Api api, String root, Bounds area) {

    byte[] file(String name) {
        return api.get(root + "/export/" + name + "?" + rect()).expect(200).bytes();
    }

    JsonNode json(String name) {
        return JsonMapper.shared().readTree(file(name));
    }

    /** One layer of the same rectangle, from the region call. */
    int[] region(String layer) {
        return api.get(root + "/region?layer=" + layer + "&" + rect())
                .ok()
                .path("rows")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .mapToInt(JsonNode::asInt)
                .toArray();
    }

    static Map<String, byte[]> unzip(byte[] archive) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        return files;
    }

    static String xpath(byte[] xml, String path) throws Exception {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newDefaultInstance()
                                .newDocumentBuilder()
                                .parse(new ByteArrayInputStream(xml)));
    }

    private String rect() {
        return "x=%d&y=%d&width=%d&height=%d".formatted(area.minX(), area.minY(), area.width(), area.height());
    }
}
