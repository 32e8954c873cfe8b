package maxtile.toolchain.guest;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ends a hosted Java program that runs too long. It is told of every call and every pass of a loop. */
public final class Fuel {
    /** Thrown through the program to end it. */
    static final class Spent extends Error {
        Spent() {
            super(null, null, false, false);
        }
    }

    /** About what an interpreting JVM does. Counting keeps a run's fate the same however cold or busy the JVM is. */
    static final long STEPS_PER_MILLISECOND = 20_000;

    /** A step may call the library for any length of time, so the clock stands behind the count. */
    private static final long SLACK_NANOS = 400_000_000;

    private static final int STEPS_PER_LOOK = 256;

    static long steps;
    static volatile @Nullable String ending;

    private static long mostSteps;
    private static long deadline;

    private Fuel() {}

    static void fill(long millis) {
        steps = 0;
        ending = null;
        mostSteps = millis * STEPS_PER_MILLISECOND;
        deadline = System.nanoTime() + millis * 1_000_000 + SLACK_NANOS;
    }

    public static void step() {
        if (++steps % STEPS_PER_LOOK == 0
                && (ending != null || steps > mostSteps || System.nanoTime() - deadline > 0)) {
            end("stopped");
        }
    }

    /** In place of {@link System#exit}. */
    public static void exit(int status) {
        end(status == 0 ? "ok" : "failed");
    }

    static void end(String how) {
        note(how);
        throw new Spent();
    }

    /** The first ending counts. */
    static synchronized String note(String how) {
        String first = Objects.requireNonNullElse(ending, how);
        ending = first;
        return first;
    }
}
