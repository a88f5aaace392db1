package dev.skerry.engine.noise;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;

/**
 * A stream of random numbers (SplitMix64). The generator owns its randomness so that no JDK or library upgrade can move
 * a coast.
 *
 * <p>Streams form a tree. A {@linkplain #fork fork} depends only on its parent's origin and its label, never on how
 * much was drawn before, so no stage or sector can disturb another.
 */
public final class Rng {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final long origin;
    private long drawn;

    private Rng(long origin) {
        this.origin = origin;
    }

    /** The root stream of a seed. Seeds that differ in any character give unrelated streams. */
    public static Rng of(String seed) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(seed.getBytes(StandardCharsets.UTF_8));
            return new Rng(ByteBuffer.wrap(digest).getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    public Rng fork(long label) {
        return new Rng(mix(origin ^ mix(label + GOLDEN_GAMMA)));
    }

    /** A fork for one purpose. The language specifies {@link String#hashCode}, so it is the same everywhere. */
    public Rng fork(String purpose) {
        return fork(purpose.hashCode());
    }

    /** The number at one place in the stream, without drawing it. */
    public long at(long index) {
        return mix(origin + (index + 1) * GOLDEN_GAMMA);
    }

    public long nextLong() {
        return at(drawn++);
    }

    /** From 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }

    /** From {@code min} up to {@code max}. */
    public float nextFloat(float min, float max) {
        return min + (max - min) * ((nextLong() >>> 40) * 0x1p-24f);
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    private static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
