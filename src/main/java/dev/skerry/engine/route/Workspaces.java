package dev.skerry.engine.route;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/**
 * Bounds the memory of all searches together. A few run at once, and only one of them may outgrow its workspace's own
 * pages; the rest wait their turn. That one never waits for another, so all of them finish.
 */
final class Workspaces {
    private static final int COUNT = Math.min(8, 2 * Runtime.getRuntime().availableProcessors());

    private final int maxPages;
    private final Semaphore turns = new Semaphore(COUNT);
    private final Semaphore largeTurn = new Semaphore(1, true);
    private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();

    Workspaces(int workBudget) {
        maxPages = workBudget / Node.PAGE_AREA;
    }

    /** Waits for a workspace, which the caller must close. */
    Workspace borrow() {
        turns.acquireUninterruptibly();
        Workspace workspace = idle.pollFirst();
        return workspace != null ? workspace : new Workspace(this);
    }

    /** Lets a search that holds so many pages take one more. */
    void admitPage(int held) {
        if (held >= maxPages) {
            throw workSpent();
        }
        if (held == Workspace.OWN_PAGES) {
            largeTurn.acquireUninterruptibly();
        }
    }

    void releasePages(int held) {
        if (held > Workspace.OWN_PAGES) {
            largeTurn.release();
        }
    }

    void giveBack(Workspace workspace) {
        idle.addFirst(workspace);
        turns.release();
    }

    static SearchLimitException workSpent() {
        return new SearchLimitException(
                SearchLimitException.Limit.WORK,
                "The search used up its work budget before it was done. Ask for a shorter stretch at a time.");
    }
}
