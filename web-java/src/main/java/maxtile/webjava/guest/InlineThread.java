package maxtile.webjava.guest;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for Thread, which programs start for its deep stack. It runs when it is joined, or once main has ended. */
public class InlineThread implements Runnable {
    /** Only ever null. */
    public interface Group {}

    private static final List<InlineThread> STARTED = new ArrayList<>();

    private final @Nullable Runnable task;

    public InlineThread() {
        this(null);
    }

    public InlineThread(@Nullable Runnable task) {
        this.task = task;
    }

    public InlineThread(@Nullable Group group, @Nullable Runnable task, String name, long stackBytes) {
        this(task);
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public final void start() {
        STARTED.add(this);
    }

    /** As on a JVM, an exception ends the thread alone. */
    public final void join() {
        try {
            if (STARTED.remove(this)) {
                Guest.mayFail();
                run();
            }
        } catch (Throwable uncaught) {
            Guest.report("Thread-0", uncaught);
        }
    }

    static void finishAll() {
        while (!STARTED.isEmpty()) {
            STARTED.get(0).join();
        }
    }
}
