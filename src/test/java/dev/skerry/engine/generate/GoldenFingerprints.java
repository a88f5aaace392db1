package dev.skerry.engine.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.engine.grid.SectorPos;
import dev.skerry.engine.model.Fingerprint;
import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The pinned output of generator version 1. As a program, it prints what this JVM makes of the same sectors. */
public final class GoldenFingerprints {
    private GoldenFingerprints() {}

    /** One line of {@code generator/version-1.txt}. */
    record Pin(WorldSpec spec, SectorPos pos, String fingerprint) {

        static Pin parse(String line) {
            String[] words = line.split(" +", -1);
            Settings settings = new Settings(
                    Integer.parseInt(words[1]),
                    Integer.parseInt(words[2]),
                    Integer.parseInt(words[3]),
                    Boolean.parseBoolean(words[4]),
                    Integer.parseInt(words[5]),
                    Integer.parseInt(words[6]));
            SectorPos pos = new SectorPos(Integer.parseInt(words[7]), Integer.parseInt(words[8]));
            return new Pin(new WorldSpec(words[0], settings, 1), pos, words[9]);
        }

        String actual() {
            return Fingerprint.of(new Generator(spec).build(pos));
        }
    }

    static List<Pin> pins() {
        try (InputStream in = GoldenFingerprints.class.getResourceAsStream("/generator/version-1.txt")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(Pin::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) {
        pins().forEach(pin -> System.out.println(pin.actual()));
    }
}
