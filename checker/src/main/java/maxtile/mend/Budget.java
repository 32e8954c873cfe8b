package maxtile.mend;

import java.util.function.IntConsumer;
import maxtile.contest.Contest;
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

    private static final int WHOLE_HANG = 160;

    /** A run of all the moves, as a multiple of a shortened one. */
    private static final int WHOLE_RUN = 4;

    /** Building a text as a judge would, and running it until a small board refuses it. */
    private static final int EARLY_REFUSAL = 2_500;

    /** The same through the large boards. */
    private static final int LATE_REFUSAL = 5_000;

    /** That with more than five moves, as a multiple. */
    private static final int MORE_MOVES = 4;

    private final Dialect dialect;
    private final IntConsumer progress;
    private int spent;

    Budget(Dialect dialect, IntConsumer progress) {
        this.dialect = dialect;
        this.progress = progress;
    }

    static int ofRefusal(Mender.Objection objection, int moves) {
        return objection.board().isEmpty() ? LATE_REFUSAL * (moves > Contest.MOVES ? MORE_MOVES : 1) : EARLY_REFUSAL;
    }

    int ofRun(Run run, boolean isShortened) {
        int usual = (dialect.isCompiled() ? 1 : 3) * (isShortened ? 1 : WHOLE_RUN);
        return usual + (run.ending() == Run.Ending.EXITED ? 0 : isShortened ? HANG : WHOLE_HANG);
    }

    /** How many edits of one text are asked every board. */
    int editsToGrade() {
        return dialect.isCompiled() ? 36 : 18;
    }

    int ofBuild() {
        return switch (dialect) {
            case CPP -> 600;
            case C, JAVA -> 150;
            default -> 0;
        };
    }

    void spend(int points) {
        int before = percent();
        spent += points;
        if (percent() > before) {
            progress.accept(percent());
        }
    }

    boolean isSpent() {
        return spent >= POINTS;
    }

    private int percent() {
        return Math.min(100, spent / (POINTS / 100));
    }
}
