package dev.skerry.picture;

import dev.skerry.engine.grid.Bounds;
import dev.skerry.engine.model.WorldView;

/** Lets the benchmarks draw without HTTP. */
public final class Pictures {
    private Pictures() {}

    /** A relief map without names, as a PNG. */
    public static byte[] draw(WorldView view, Bounds area, int zoom) {
        return new MapRequest(area, Scale.ofZoom(zoom), Style.RELIEF, false).png(new Subject(view, view::sector));
    }
}
