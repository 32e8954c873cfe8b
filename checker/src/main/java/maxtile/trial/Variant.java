package maxtile.trial;

import java.time.Duration;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** One edited text, built, and what its runs have cost. */
public final class Variant {
    /** The points of a run that has to be stopped, as a multiple of one that ends. */
    private static final int HANG = 10;

    private final Workshop.Draft draft;
    private final int number;
    int points;

    Variant(Workshop.Draft draft, int number) {
        this.draft = draft;
        this.number = number;
    }

    /** The cost is that of such a run if it ends. */
    public Run run(Input input, Duration limit, int cost) {
        Run run = draft.run(number, input, limit);
        // A crash may come after any amount of work, as at the end of the stack.
        points += run.succeeded()
                ? cost
                : run.ending() == Run.Ending.EXITED ? Math.max(cost, (int) run.millis()) : HANG * (cost + 2);
        return run;
    }
}
