package dev.skerry.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Random ids and tokens, which say nothing about one another or about the world, and their hashes. */
public final class Secrets {

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int ID_BYTES = 10;

    private Secrets() {}

    public static String newId() {
        return hex(ID_BYTES);
    }

    /** A number that no game, on any node and after any restored backup, is going to draw again. */
    public static long newStamp() {
        return RANDOM.nextLong();
    }

    static String hex(int randomBytes) {
        byte[] bytes = new byte[randomBytes];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    static String hash(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)));
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
