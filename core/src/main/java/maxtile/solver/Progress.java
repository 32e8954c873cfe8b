package maxtile.solver;

import java.time.Duration;

/** Where a running search stands. */
public final class Progress {
    private final long best;
    private final long upperBound;
    private final Duration elapsed;
    private final long positions;

    Progress(long best, long upperBound, Duration elapsed, long positions) {
        this.best = best;
        this.upperBound = upperBound;
        this.elapsed = elapsed;
        this.positions = positions;
    }

    /** {@return the largest tile made so far} */
    public long best() {
        return best;
    }

    /** {@return a tile that no play can exceed} */
    public long upperBound() {
        return upperBound;
    }

    /** {@return the time since the search began} */
    public Duration elapsed() {
        return elapsed;
    }

    /** {@return the positions built so far} */
    public long positions() {
        return positions;
    }
}
