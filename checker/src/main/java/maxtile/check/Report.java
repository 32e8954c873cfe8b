package maxtile.check;

import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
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
        Optional<Fix> fix,
        Breakdown breakdown,
        Share share) {
    /** On how many of some small boards, the same for every program, a failing one gave the answer. */
    public record Share(int right, int boards) {
        static final Share UNKNOWN = new Share(0, 0);
    }

    /** Over all the boards that were run. Time or memory that was not measured is 0. */
    public record Usage(
            int boards, List<Board> leftOut, long slowestMillis, long peakKilobytes, Program.Limits limits) {}

    /** What became of the search for a fix. */
    public enum Mending {
        /** Not asked for, or not for this kind of failure. */
        NOT_TRIED,
        /** The language cannot be mended. */
        UNAVAILABLE,
        TOO_LONG,
        /** Its edited copies could not be kept from reaching outside. */
        FENCED,
        /** The parts are not judged yet. */
        PENDING,
        /** They are, and the search for a fix goes on. */
        SEARCHING,
        DONE,
        OUT_OF_TIME,
        /** The only edits that gave right answers left the program over its time limit. */
        TOO_SLOW,
        /** The user stopped the check before the board was as small as it gets. */
        STOPPED_EARLY,
        STOPPED;

        public boolean hasTriedParts() {
            return this == SEARCHING || this == DONE || this == OUT_OF_TIME || this == TOO_SLOW;
        }
    }

    static Report of(Investigation investigation, Program program, Settings settings, Optional<Failure> failure) {
        List<Run> runs = investigation.runs();
        Usage usage = new Usage(
                runs.size(),
                investigation.leftOut(),
                program.runsAtJudgesSpeed()
                        ? runs.stream().mapToLong(Run::millis).max().orElse(0)
                        : 0,
                runs.stream().mapToLong(Run::peakKilobytes).max().orElse(0),
                program.limits());
        return new Report(
                settings,
                usage,
                program.listing(),
                failure,
                List.of(),
                Mending.NOT_TRIED,
                Optional.empty(),
                Breakdown.NONE,
                Share.UNKNOWN);
    }

    Report with(Mending other) {
        return new Report(settings, usage, listing, failure, findings, other, fix, breakdown, share);
    }

    Report with(List<Finding> found, Optional<Fix> mended) {
        return new Report(settings, usage, listing, failure, found, mending, mended, breakdown, share);
    }

    Report with(Breakdown other) {
        return new Report(settings, usage, listing, failure, findings, mending, fix, other, share);
    }

    Report with(Share other) {
        return new Report(settings, usage, listing, failure, findings, mending, fix, breakdown, other);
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
        return level.includes(Reveal.CAUSE)
                ? new Report(less, usage, listing, failure, findings, mending, fix, breakdown, share)
                : new Report(less, usage, listing, failure, List.of(), mending, fix, Breakdown.NONE, Share.UNKNOWN);
    }

    /** The first mend's line, or else where a run that gave no answer crashed or stayed. */
    public Optional<Integer> line() {
        return fix.or(breakdown::partial)
                .map(Fix::line)
                .or(() -> Finding.among(findings, Finding.Halt.class)
                        .filter(halt -> verdict() != Verdict.WRONG_ANSWER)
                        .map(halt -> halt.place().line())
                        .findFirst())
                .filter(line -> reveals(Reveal.LINE));
    }
}
