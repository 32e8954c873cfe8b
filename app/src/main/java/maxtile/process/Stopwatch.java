package maxtile.process;

import java.time.Duration;
import java.util.Optional;

/**
 * The time that a judge would charge a run: its processor time, where the system tells it and it is less than the
 * clock's. A busy machine then costs the program nothing. An ended process tells nothing, so it is read as it goes.
 */
final class Stopwatch {
    /** A run that only waits is ended after this many times its limit. */
    private static final int WALL_FACTOR = 8;

    private static final Duration LONGEST_EXTRA_WAIT = Duration.ofSeconds(40);

    private final long start = System.nanoTime();
    private final long limit;
    private long readAt = start;
    private long charged;

    Stopwatch(Duration limit) {
        this.limit = limit.toNanos();
    }

    /** Empty if the system does not tell. */
    void read(Optional<Duration> processorTime) {
        readAt = System.nanoTime();
        long wall = readAt - start;
        charged = Math.max(
                charged, Math.min(wall, processorTime.map(Duration::toNanos).orElse(wall)));
    }

    /** The time since the last reading is charged in full. */
    long millis() {
        return Math.max(1, (charged + System.nanoTime() - readAt) / 1_000_000);
    }

    boolean isOver() {
        return charged > limit;
    }

    boolean hasStalled() {
        return System.nanoTime() - start - limit > Math.min((WALL_FACTOR - 1) * limit, LONGEST_EXTRA_WAIT.toNanos());
    }
}
