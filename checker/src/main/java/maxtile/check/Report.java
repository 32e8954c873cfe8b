package maxtile.check;

import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.mend.Fix;

/** The result of a check, with all that its views need. Only a pass and an incomplete check have no failure. */
public record Report(
        Settings settings,
        Usage usage,
        Listing listing,
        Optional<Failure> failure,
        List<Finding> findings,
        Mending mending,
        Optional<Fix> fix) {
    /** Over all the boards that were run. Time or memory that was not measured is 0. */
    public record Usage(
            int boards, List<Board> leftOut, long slowestMillis, long peakKilobytes, Program.Limits limits) {}

    /** What became of the search for a fix. */
    public enum Mending {
        /** Not asked for, not begun yet, or not for this kind of failure. */
        NOT_TRIED,
        /** The language cannot be mended. */
        UNAVAILABLE,
        DONE,
        /** The only edits that gave right answers left the program over its time limit. */
        TOO_SLOW,
        /** The user stopped the check before the board was as small as it gets. */
        STOPPED_EARLY,
        STOPPED
    }

    Report with(Mending other) {
        return new Report(settings, usage, listing, failure, findings, other, fix);
    }

    Report with(List<Finding> found, Optional<Fix> mended) {
        return new Report(settings, usage, listing, failure, found, mending, mended);
    }

    public Verdict verdict() {
        return failure.map(Failure::verdict).orElse(usage.leftOut().isEmpty() ? Verdict.PASSED : Verdict.INCOMPLETE);
    }

    /** Whether it is slow with so many moves that only a pruned search is quick enough. */
    public boolean suggestsPruning() {
        return verdict() == Verdict.TOO_SLOW && settings.moves() > Contest.MOVES && mending == Mending.NOT_TRIED;
    }

    public boolean reveals(Reveal level) {
        return settings.reveal().includes(level);
    }

    /** The same with less given away. */
    public Report upTo(Reveal level) {
        Settings less = new Settings(settings.moves(), settings.seed(), settings.ownBoards(), level);
        return new Report(
                less, usage, listing, failure, level.includes(Reveal.CAUSE) ? findings : List.of(), mending, fix);
    }

    /** The fix's line, or else where a run that gave no answer crashed or stayed. */
    public Optional<Integer> line() {
        return fix.map(Fix::line)
                .or(() -> Finding.among(findings, Finding.Halt.class)
                        .filter(halt -> verdict() != Verdict.WRONG_ANSWER)
                        .map(halt -> halt.place().line())
                        .findFirst())
                .filter(line -> reveals(Reveal.LINE));
    }
}
