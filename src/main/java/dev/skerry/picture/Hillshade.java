package dev.skerry.picture;

import dev.skerry.engine.model.Settings;

/** How much light falls on each sample from a sun in the north-west. */
final class Hillshade {
    /** Light for each thousandth that the ground rises across a sample, at sea level in a default sector. */
    private static final float LOWLAND_GAIN = 0.0046f;

    /** The gain grows by that much again for each this many thousandths of height, so plains look flat and peaks steep. */
    private static final float HEIGHT_PER_GAIN = 170;

    /** The weight of the slope across the whole margin, which shows ranges where the near slope shows only bumps. */
    private static final float BROAD_WEIGHT = 0.3f;

    private final Samples samples;
    private final int seaLevel;
    private final int southEast;
    private final float gain;

    Hillshade(Samples samples) {
        this.samples = samples;
        seaLevel = samples.settings.seaLevel();
        southEast = samples.stride + 1;
        // Noise is rough at every scale, so a step four times as long rises only about twice as far.
        float samplesPerDefault = (float) samples.settings.size() / Settings.DEFAULT.size() / samples.scale.step();
        gain = LOWLAND_GAIN * (float) StrictMath.pow(samplesPerDefault, 0.75);
    }

    /** From -1 in deep shadow to 1 in full sun, for a sample at most one outside the picture. */
    float light(int index) {
        int own = Math.max(seaLevel, samples.elevation[index]);
        int reach = (Samples.MARGIN - 1) * southEast;
        float rise = surface(index + southEast, own)
                - surface(index - southEast, own)
                + BROAD_WEIGHT * (surface(index + reach, own) - surface(index - reach, own));
        float light = rise * gain * (1 + (own - seaLevel) / HEIGHT_PER_GAIN);
        return light / (1 + Math.abs(light));
    }

    /** Water lies level, and ground under fog counts as level with the sample being lit. */
    private int surface(int index, int own) {
        return samples.isHidden(index) ? own : Math.max(seaLevel, samples.elevation[index]);
    }
}
