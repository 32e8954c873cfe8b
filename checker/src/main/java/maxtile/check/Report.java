package maxtile.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.prove.Fix;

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
        Share share,
        Optional<Proposal> proposal) {
    /** On how many of some small boards, the same for every program, a failing one gave the answer. */
    public record Share(int right, int boards) {
        static final Share UNKNOWN = new Share(0, 0);

        /** It is left out where runs have to be waited out, and where every run so far has crashed. */
        static Share of(Evidence evidence, Settings settings) {
            List<Board> sample = Investigation.sample(settings);
            History history = evidence.history();
            if (evidence.failure().run().ending() != Run.Ending.EXITED
                    || history.runs().values().stream().noneMatch(Run::succeeded)
                    || history.findFirst(sample, (board, run) -> run.ending() != Run.Ending.EXITED)
                            .isPresent()) {
                return UNKNOWN;
            }
            return new Share(
                    (int) sample.stream()
                            .filter(board -> evidence.judge().verdict(board, history.of(board)) == Verdict.PASSED)
                            .count(),
                    sample.size());
        }
    }

    /** Over all the boards that were run. Time or memory that was not measured is 0. Refusals are a judge's alone. */
    public record Usage(
            int boards,
            List<Board> leftOut,
            long slowestMillis,
            long peakKilobytes,
            Program.Limits limits,
            List<Message> refusals) {}

    /** What became of the search for a fix. */
    public enum Mending {
        /** Not asked for, or not for this kind of failure. */
        NOT_TRIED,
        /** The language cannot be mended. */
        UNAVAILABLE,
        TOO_LONG,
        /** Its edited copies could not be kept from reaching outside. */
        FENCED,
        /** It is still going on. */
        PENDING,

        DONE,
        OUT_OF_TIME,
        /** The only edits that gave right answers left the program over its time limit. */
        TOO_SLOW,
        /** The user stopped the check before the board was as small as it gets. */
        STOPPED_EARLY,
        STOPPED;

        public boolean hasTriedParts() {
            return this == DONE || this == OUT_OF_TIME || this == TOO_SLOW;
        }
    }

    static Report of(Investigation investigation, Program program, Settings settings, Optional<Failure> failure) {
        List<Run> runs = investigation.runs();
        List<Message> refusals = new ArrayList<>(program.refusals());
        Form form = investigation.history().form;
        if (form.counted()) {
            refusals.add(Message.of(form.numbered() ? "refusal.numbered-cases" : "refusal.cases"));
        }
        Usage usage = new Usage(
                runs.size(),
                investigation.leftOut(),
                program.runsAtJudgesSpeed()
                        ? runs.stream().mapToLong(Run::millis).max().orElse(0)
                        : 0,
                runs.stream().mapToLong(Run::peakKilobytes).max().orElse(0),
                program.limits(),
                refusals);
        return bare(settings, usage, program.listing(), failure);
    }

    private static Report bare(Settings settings, Usage usage, Listing listing, Optional<Failure> failure) {
        return new Report(
                settings,
                usage,
                listing,
                failure,
                List.of(),
                Mending.NOT_TRIED,
                Optional.empty(),
                Breakdown.NONE,
                Share.UNKNOWN,
                Optional.empty());
    }

    /** Of another text's failure. Its lines are not the learner's, so it shows none. */
    Report about(Failure other) {
        return bare(settings, usage, listing, Optional.of(other)).with(mending).upTo(Reveal.CAUSE);
    }

    Report with(Optional<Proposal> other) {
        return new Report(settings, usage, listing, failure, findings, mending, fix, breakdown, share, other);
    }

    Report with(Mending other) {
        return new Report(settings, usage, listing, failure, findings, other, fix, breakdown, share, proposal);
    }

    Report with(List<Finding> found, Optional<Fix> mended) {
        return new Report(settings, usage, listing, failure, found, mending, mended, breakdown, share, proposal);
    }

    Report with(Breakdown other) {
        return new Report(settings, usage, listing, failure, findings, mending, fix, other, share, proposal);
    }

    Report with(Share other) {
        return new Report(settings, usage, listing, failure, findings, mending, fix, breakdown, other, proposal);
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

    public Optional<Message> question() {
        return failure.filter(own -> listing.code().isPresent())
                .map(own -> Question.of(listing, settings, usage.limits(), own));
    }

    /** The same with less given away. */
    public Report upTo(Reveal level) {
        Settings less = new Settings(settings.moves(), settings.seed(), settings.ownBoards(), level);
        return level.includes(Reveal.CAUSE)
                ? new Report(less, usage, listing, failure, findings, mending, fix, breakdown, share, proposal)
                : bare(less, usage, listing, failure)
                        .with(mending)
                        .with(List.of(), fix)
                        .with(proposal);
    }

    /** The first mend's line, or else where a run that gave no answer crashed or stayed. */
    public Optional<Integer> line() {
        return fix.or(breakdown::partial)
                .map(Fix::line)
                .or(() -> Finding.among(findings, Finding.Halt.class)
                        .filter(halt -> verdict() != Verdict.WRONG_ANSWER)
                        .map(halt -> halt.line())
                        .findFirst())
                .filter(line -> reveals(Reveal.LINE));
    }
}
