package dev.skerry.ops;

import dev.skerry.testing.Api;
import dev.skerry.testing.Reply;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Several scribes that write at once, each as fast as it can until its first write that is not acknowledged. */
final class Workload {

    private final List<Scribe> scribes;
    private final Queue<Reply> refusals = new ConcurrentLinkedQueue<>();
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile boolean stopping;

    Workload(List<Scribe> scribes) {
        this.scribes = scribes;
    }

    static Workload mixed(Api api) {
        return new Workload(List.of(
                new Scribe.Painter(api),
                new Scribe.Painter(api),
                new Scribe.Builder(api),
                new Scribe.Builder(api),
                new Scribe.Walker(api),
                new Scribe.Walker(api),
                new Scribe.Walker(api),
                new Scribe.Founder()));
    }

    /** Runs a task on a thread of its own. */
    static CompletableFuture<Void> inBackground(Runnable task) {
        return CompletableFuture.runAsync(task, body -> new Thread(body).start());
    }

    /** Returns once the writers are under way. */
    void start(Api api) {
        stopping = false;
        refusals.clear();
        int before = acknowledged();
        running = CompletableFuture.allOf(scribes.stream()
                .map(scribe -> inBackground(() -> keepWriting(scribe, api)))
                .toArray(CompletableFuture[]::new));
        Waiting.until("writes are acknowledged", () -> hasEnded() || acknowledged() > before + scribes.size());
    }

    boolean hasEnded() {
        return running.isDone();
    }

    /** Returns the 503 replies of this run. */
    List<Reply> stop() {
        stopping = true;
        running.join();
        return List.copyOf(refusals);
    }

    void check(Api api) {
        scribes.forEach(scribe -> scribe.check(api));
    }

    int acknowledged() {
        return scribes.stream().mapToInt(Scribe::acknowledged).sum();
    }

    private void keepWriting(Scribe scribe, Api api) {
        try {
            while (!stopping) {
                Reply reply = scribe.writeNext(api);
                if (reply.status() == 503) {
                    refusals.add(reply);
                    return;
                }
            }
        } catch (UncheckedIOException serverGone) {
            // The check settles what became of the write.
        }
    }
}
