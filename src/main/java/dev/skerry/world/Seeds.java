package dev.skerry.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skerry.engine.model.Settings;
import dev.skerry.engine.model.WorldSpec;
import dev.skerry.platform.error.ApiException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules for seeds, and for the world ids that follow from them. */
public final class Seeds {
    public static final int MAX_LENGTH = 200;

    private static final int MAX_BARE_LENGTH = 64;
    private static final int ID_BYTES = 16;
    private static final int MAX_HINT_LENGTH = 24;
    private static final Set<String> BROKEN_SCRIPT_MARKS = Set.of("null", "undefined");
    private static final SecureRandom RANDOM = new SecureRandom();

    private Seeds() {}

    /** A seed of 128 random bits, which nobody can guess. */
    public static String random() {
        byte[] bits = new byte[ID_BYTES];
        RANDOM.nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    /** The seed that typed text stands for: trimmed and in NFC, with its case kept. */
    public static String clean(String text) {
        String seed = Normalizer.normalize(text, Normalizer.Form.NFC).strip();
        int length = seed.codePointCount(0, seed.length());
        if (length == 0 || length > MAX_LENGTH) {
            throw ApiException.invalid(
                    "seed", "seed must have from 1 to " + MAX_LENGTH + " characters, not " + length + ".");
        }
        if (seed.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
            throw ApiException.invalid("seed", "seed must be text, without U+0000 or half a surrogate pair.");
        }
        return seed;
    }

    /** The seed itself where that says all; else a hint of the seed, {@code ~} and a hash of the whole spec. */
    public static String idOf(WorldSpec spec) {
        if (isBare(spec.seed()) && spec.equals(WorldSpec.ofSeed(spec.seed()))) {
            return spec.seed();
        }
        String hint = Normalizer.normalize(spec.seed(), Normalizer.Form.NFD)
                .chars()
                .filter(Seeds::isIdCharacter)
                .limit(MAX_HINT_LENGTH)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        return (hint.isEmpty() ? "world" : hint) + "~" + hash(spec);
    }

    /** Whether the seed can serve as the id of its world. */
    static boolean isBare(String seed) {
        for (int i = 0; i < seed.length(); i++) {
            if (!isIdCharacter(seed.charAt(i))) {
                return false;
            }
        }
        return !seed.isEmpty() && seed.length() <= MAX_BARE_LENGTH && !BROKEN_SCRIPT_MARKS.contains(seed);
    }

    private static boolean isIdCharacter(int c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
    }

    private static String hash(WorldSpec spec) {
        Settings settings = spec.settings();
        String whole = Stream.of(
                        spec.generatorVersion(),
                        settings.size(),
                        settings.seaLevel(),
                        settings.moisture(),
                        settings.rivers(),
                        settings.minIslandSize(),
                        settings.tilesPerTown(),
                        spec.seed())
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(whole.getBytes(UTF_8)), 0, ID_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
