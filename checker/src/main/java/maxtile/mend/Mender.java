package maxtile.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.source.Dialect;

/**
 * The search. It tries every single edit, likeliest first. If none mends the program, it goes on from the few that come
 * nearest, side by side, since the edit that gains most often only masks a fault.
 */
public final class Mender {
    /** The failing boards are the simplest first. */
    public record Task(String source, Dialect dialect, int moves, Form form, List<Board> failing, Leads leads) {}

    /** Has the last word on a text. */
    public interface Examiner {
        /** Empty if it passes as a judge builds it. */
        Optional<Objection> objection(String source);
    }

    /**
     * Why a text was refused.
     *
     * @param board a small one that it fails, if there is one
     * @param isMerelySlow whether it was right until it ran out of time on a large board
     */
    public record Objection(Optional<Board> board, boolean isMerelySlow) {}

    /** The most lines of a source that is searched. */
    private static final int MOST_LINES = 1000;

    private static final int MOST_CHARACTERS = 64_000;

    private static final int MOST_EDITS = 4;

    /** How many texts with the same number of edits are searched from. */
    private static final int BEAM_WIDTH = 4;

    private final Task task;
    private final Budget budget;
    private final Attempt.Means means;
    private boolean foundSlowFix;

    /** The listener is told what percentage of the budget has been spent. */
    public Mender(Workshop workshop, Task task, Examiner examiner, IntConsumer progress) {
        this.task = task;
        budget = new Budget(task.dialect(), progress);
        Workshop timed = new TimedWorkshop(workshop);
        Examiner noting = source -> {
            Optional<Objection> objection = examiner.objection(source);
            foundSlowFix |= objection.filter(Objection::isMerelySlow).isPresent();
            return objection;
        };
        means = new Attempt.Means(task, timed, new Exams(timed, task, budget), noting, budget, new Reputations());
    }

    /** Whether a text was refused for its time alone. No further small edit makes a search quick. */
    public boolean foundSlowFix() {
        return foundSlowFix;
    }

    public Optional<Fix> mend() {
        if (task.source().split("\n", -1).length > MOST_LINES || task.source().length() > MOST_CHARACTERS) {
            return Optional.empty();
        }
        try {
            return search().map(found -> found.fix(task.leads()));
        } catch (TimedWorkshop.OutOfTime tooSlow) {
            return Optional.empty();
        }
    }

    private Optional<Revisions> search() {
        List<Revisions> texts = List.of(new Revisions(task.source()));
        Optional<Revisions> found = Optional.empty();
        while (found.isEmpty() && !texts.isEmpty() && !budget.isSpent()) {
            List<Attempt> beam =
                    texts.stream().map(text -> new Attempt(means, text)).toList();
            List<Gain> gains = new ArrayList<>();
            found = search(beam, texts.get(0).count() + 1 < MOST_EDITS, gains);
            texts = Gain.best(gains, BEAM_WIDTH);
        }
        return found;
    }

    /** Tries one more edit of each text, and fewer of those that are further from right. */
    private Optional<Revisions> search(List<Attempt> beam, boolean goesOn, List<Gain> gains) {
        Optional<Revisions> found = firstFix(beam, Attempt::tryFavourites);
        if (found.isEmpty() && goesOn && beam.get(0).isBetteredByPresumedEdit()) {
            beam.forEach(attempt -> gains.addAll(attempt.gains()));
        }
        // A failing board may need two faults mended at once, and so show no gain from either.
        for (int round = 0; round < Exam.OPENINGS && found.isEmpty() && gains.isEmpty(); round++) {
            int opening = round;
            found = firstFix(beam, attempt -> attempt.tryLikeliest(beam.indexOf(attempt) + 1, opening));
            if (found.isPresent() || !goesOn || foundSlowFix) {
                break;
            }
            beam.forEach(attempt -> gains.addAll(attempt.gains()));
        }
        return found;
    }

    private Optional<Revisions> firstFix(List<Attempt> beam, Function<Attempt, Optional<Revisions>> trial) {
        for (Attempt attempt : beam) {
            Optional<Revisions> found = budget.isSpent() ? Optional.empty() : trial.apply(attempt);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
