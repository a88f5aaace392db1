package dev.skerry.platform.database;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import java.util.Set;
import org.h2.api.ErrorCode;

/**
 * H2 closes its file when a write fails, as on a full disk, and opens it again for the next new connection. The pool
 * does not know H2's codes for that, and would keep handing out the dead connections.
 */
public final class ClosedFileEviction implements SQLExceptionOverride {

    private static final Set<Integer> FATAL = Set.of(
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.IO_EXCEPTION_1,
            ErrorCode.GENERAL_ERROR_1);

    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException failure) {
        return FATAL.contains(failure.getErrorCode())
                ? SQLExceptionOverride.Override.MUST_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
    }
}
