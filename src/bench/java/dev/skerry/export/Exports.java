package dev.skerry.export;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.model.WorldView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** Lets the benchmarks export without HTTP. */
public final class Exports {
    public static final List<String> FILES =
            Arrays.stream(Format.values()).map(Format::fileName).toList();

    private Exports() {}

    public static ByteArrayOutputStream write(String file, WorldView view, Bounds area) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            Format.named(file).write(view, area, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out;
    }
}
