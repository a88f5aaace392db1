import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Properties;

/**
 * Prints the home of the Maven that a properties file names, after downloading it on first use. Written in Java so
 * that mvnw and mvnw.cmd share it and need only a JDK.
 */
final class InstallMaven {

    private static final int TIMEOUT_MILLIS = 60_000;

    private InstallMaven() {}

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        var settings = new Properties();
        try (var reader = Files.newBufferedReader(Path.of(args[0]))) {
            settings.load(reader);
        }
        String checksum = settings.getProperty("distributionSha256Sum");
        String userHome = System.getenv().getOrDefault("MAVEN_USER_HOME", System.getProperty("user.home") + "/.m2");
        Path home = Path.of(userHome, "wrapper", "dists", checksum);
        if (!Files.isDirectory(home)) {
            String url = settings.getProperty("distributionUrl");
            System.err.println("Downloading " + url);
            try {
                unpack(download(url, checksum), home);
            } catch (IOException e) {
                System.err.println("Could not install Maven (" + e + "). Try again, or install Maven 3.8 or newer.");
                System.exit(1);
            }
        }
        System.out.println(home);
    }

    private static byte[] download(String url, String checksum) throws IOException, NoSuchAlgorithmException {
        var connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        try (var in = connection.getInputStream()) {
            byte[] zip = in.readAllBytes();
            String found = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(zip));
            if (!found.equals(checksum)) {
                throw new IOException("the download's SHA-256 is " + found + ", not " + checksum);
            }
            return zip;
        }
    }

    /** Moves the files into place last, so that an interrupted run leaves no half-made home. */
    private static void unpack(byte[] zip, Path home) throws IOException {
        Path work = Files.createTempDirectory(Files.createDirectories(home.getParent()), "partial");
        Path archive = Files.write(work.resolve("maven.zip"), zip);
        Path unpacked = work.resolve("maven");
        try (var contents = FileSystems.newFileSystem(archive);
                var entries = Files.walk(contents.getPath("/"))) {
            for (Path entry : entries.skip(1).toList()) {
                Path belowTop = entry.getRoot().resolve(entry.getName(0)).relativize(entry);
                Files.copy(entry, unpacked.resolve(belowTop.toString()));
            }
        }
        Files.move(unpacked, home);
        Files.delete(archive);
        Files.delete(work);
    }
}
