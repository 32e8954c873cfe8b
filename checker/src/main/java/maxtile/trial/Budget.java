package maxtile.trial;

import java.util.function.IntConsumer;
import maxtile.source.Dialect;

/**
 * What a search may spend. It counts runs and builds, so that it ends at the same place on any machine quick enough.
 */
public final class Budget {
    /** A point is about a millisecond of one core. */
    static final int POINTS = 25_000;

    private final Workshop workshop;
    private final IntConsumer progress;
    private int spent;
    private int allowed = POINTS;

    /** The listener is told what percentage has been spent. */
    public Budget(Workshop workshop, IntConsumer progress) {
        this.workshop = workshop;
        this.progress = progress;
    }

    static int ofBuild(Dialect dialect) {
        return switch (dialect) {
            case CPP -> 500;
            case C, JAVA -> 150;
            default -> 0;
        };
    }

    public void spend(int points) {
        int before = percent();
        spent += points;
        if (percent() > before) {
            progress.accept(percent());
        }
    }

    /** Makes sure that most of a whole budget is left, for a stage that the earlier ones must not starve. */
    public void reserve() {
        allowed = Math.max(allowed, spent + POINTS * 3 / 4);
    }

    public boolean isSpent() {
        return spent >= allowed || workshop.isOverdue();
    }

    private int percent() {
        return Math.min(100, spent / (allowed / 100));
    }
}
