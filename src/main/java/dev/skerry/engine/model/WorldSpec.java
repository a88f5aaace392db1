package dev.skerry.engine.model;

/** All that a world depends on: equal specs give equal worlds, byte for byte, on every machine. */
public record WorldSpec(String seed, Settings settings, int generatorVersion) {

    /** The world that a seed names by itself. That is generator version 1 for ever. */
    public static WorldSpec ofSeed(String seed) {
        return new WorldSpec(seed, Settings.DEFAULT, 1);
    }
}
