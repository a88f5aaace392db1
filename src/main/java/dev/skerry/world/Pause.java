package dev.skerry.world;

import java.time.Duration;

/** A time for which something that just failed is left alone. */
final class Pause {
    private final Duration length;
    private volatile long end = System.nanoTime();

    Pause(Duration length) {
        this.length = length;
    }

    void start() {
        end = System.nanoTime() + length.toNanos();
    }

    boolean isOver() {
        return System.nanoTime() - end >= 0;
    }
}
