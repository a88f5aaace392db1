package dev.skerry.picture;

/** The ways to draw a map. */
enum Style {
    RELIEF,
    TERRAIN,
    ISLANDS,
    ELEVATION,
    MOISTURE;

    Canvas paint(Samples samples) {
        boolean close = samples.scale.fitsArt();
        return switch (this) {
            case RELIEF -> close ? ArtPainter.shaded(samples) : ReliefPainter.paint(samples);
            case TERRAIN -> close ? ArtPainter.plain(samples) : FlatPainter.terrain(samples);
            case ISLANDS -> FlatPainter.islands(samples);
            case ELEVATION -> FlatPainter.elevation(samples);
            case MOISTURE -> FlatPainter.moisture(samples);
        };
    }
}
