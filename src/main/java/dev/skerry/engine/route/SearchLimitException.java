package dev.skerry.engine.route;

/** A search was refused or given up, which says nothing about whether there is a way. */
public final class SearchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The limit that was met. */
    public enum Limit {
        /** The ends are further apart than {@link Router#MAX_SPAN}. */
        SPAN,
        /** The work budget is spent. */
        WORK
    }

    private final Limit limit;

    SearchLimitException(Limit limit, String message) {
        super(message);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
