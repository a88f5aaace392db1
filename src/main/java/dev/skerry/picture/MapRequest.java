package dev.skerry.picture;

import dev.skerry.engine.grid.Bounds;

/**
 * A picture to draw.
 *
 * @param labels whether to write names, which only the relief style does, and only at a pixel a tile or more
 */
record MapRequest(Bounds area, Scale scale, Style style, boolean labels) {

    long samples() {
        return (long) scale.samples(area.width()) * scale.samples(area.height());
    }

    long pixels() {
        return samples() * scale.pixels() * scale.pixels();
    }

    byte[] png(Subject subject) {
        Samples samples = Sampler.sample(subject, area, scale, style == Style.ISLANDS);
        Canvas canvas = style.paint(samples);
        if (labels && style == Style.RELIEF && scale.step() == 1) {
            Labels.write(subject, samples, canvas);
        }
        return Png.encode(canvas.image());
    }
}
