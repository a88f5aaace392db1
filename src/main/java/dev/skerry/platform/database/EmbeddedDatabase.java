package dev.skerry.platform.database;

import java.nio.file.Path;
import org.h2.store.fs.FilePath;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** The default database: one H2 file in a folder. */
public record EmbeddedDatabase(Path folder) implements JdbcConnectionDetails {

    private static final String NAME = "skerry";

    /** With these, the same SQL runs here and on PostgreSQL. */
    private static final String DIALECT = ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;DEFAULT_NULL_ORDERING=HIGH";

    /** The pool closes the database after the last request. H2's own shutdown hook would close it under them. */
    private static final String LIFECYCLE = ";DB_CLOSE_ON_EXIT=FALSE";

    /** Each commit is saved at once by its own thread, and space is reused soon. See {@link EmbeddedWriter}. */
    private static final String SAVING = ";WRITE_DELAY=0;RETENTION_TIME=250";

    /** Java closes a file when a thread that uses it is interrupted. With "retry", H2 reopens it and carries on. */
    private static final String SCHEME = "jdbc:h2:" + SlicedFiles.SCHEME + ":retry:";

    /** Failures reach the log as exceptions, and need no second file beside the data. */
    private static final String TRACING = ";TRACE_LEVEL_FILE=0";

    /** A move runs more statements than the eight that H2 would keep parsed, so it would parse them all every time. */
    private static final String PARSING = ";QUERY_CACHE_SIZE=64";

    static {
        FilePath.register(new SlicedFiles());
    }

    public EmbeddedDatabase {
        folder = folder.toAbsolutePath().normalize();
        if (folder.toString().contains(";")) {
            throw new IllegalArgumentException("H2 cannot open a skerry.data-dir with ';' in its path: " + folder);
        }
    }

    Path file() {
        return folder.resolve(NAME + ".mv.db");
    }

    public long fileBytes() {
        return file().toFile().length();
    }

    @Override
    public String getJdbcUrl() {
        return SCHEME + folder.resolve(NAME) + DIALECT + LIFECYCLE + SAVING + TRACING + PARSING;
    }

    @Override
    public String getUsername() {
        return "sa";
    }

    @Override
    public String getPassword() {
        return "";
    }
}
