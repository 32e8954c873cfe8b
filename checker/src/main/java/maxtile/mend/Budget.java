package maxtile.mend;

import maxtile.contest.Run;
import maxtile.source.Dialect;

/**
 * What a search may spend. It counts runs and builds, never seconds, so that the same program gets the same fix on any
 * machine. A point is about a millisecond of one core.
 */
final class Budget {
    static final int POINTS = 60_000;

    /** A run that has to be stopped. */
    private static final int HANG = 20;

    /** A run of all the moves, as a multiple of a shortened one. */
    private static final int WHOLE_RUN = 8;

    /** Building and checking a fix as a judge would. */
    static final int CONFIRMATION = 5_000;

    /** The same with more than five moves, as a multiple. */
    static final int LONG_CONFIRMATION = 4;

    private final Dialect dialect;
    private int spent;

    Budget(Dialect dialect) {
        this.dialect = dialect;
    }

    int ofRun(Run run, boolean isShortened) {
        int usual = (dialect.isCompiled() ? 1 : 3) * (isShortened ? 1 : WHOLE_RUN);
        return usual + (run.ending() == Run.Ending.EXITED ? 0 : HANG * (isShortened ? 1 : WHOLE_RUN));
    }

    int ofBuild() {
        return switch (dialect) {
            case CPP -> 600;
            case C, JAVA -> 150;
            default -> 0;
        };
    }

    void spend(int points) {
        spent += points;
    }

    boolean isSpent() {
        return spent >= POINTS;
    }

    int percent() {
        return Math.min(100, spent / (POINTS / 100));
    }
}
