package maxtile.diagnosis;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Stopped;
import maxtile.messages.Message;
import maxtile.mistakes.Model;
import maxtile.suite.Generator;
import org.jspecify.annotations.Nullable;

/** One check of one program: find a failure, name the mistake, shrink the board, watch the program, and report. */
public final class Check {
    /** The user's own boards are tried first. */
    public record Settings(int moves, long seed, List<Board> ownBoards) {}

    /** Up to this size, programs and models are quick enough to be asked hundreds of times. */
    static final int SMALL_SIZE = 6;

    /** How often a quick counterexample is run again. A program that guesses may guess the same twice. */
    private static final int CONFIRMATIONS = 3;

    private static final long QUICK_MILLIS = 150;

    private final Program program;
    private final Settings settings;
    private final Consumer<Message> warnings;
    private final Consumer<Message> progress;
    private final History history;
    private String stage = "progress.trying";
    private int total;

    /** What to say if the check is stopped. */
    private @Nullable Report soFar;

    public Check(Program program, Settings settings, Consumer<Message> warnings, Consumer<Message> progress) {
        this.program = program;
        this.settings = settings;
        this.warnings = warnings;
        this.progress = progress;
        history = new History(program, count -> progress.accept(Message.of(stage, count, total)));
    }

    /** If it is stopped after a failure has been found, it reports that failure as it stands. */
    public Report run() {
        try {
            Finder finder = new Finder(program, history, settings, warnings);
            total = new HashSet<>(finder.boards).size();
            Optional<Finder.Found> found = finder.find(this::keep);
            return found.isPresent() ? examine(found.get(), finder.small) : pass();
        } catch (Stopped stopped) {
            if (soFar == null) {
                throw stopped;
            }
            return soFar;
        }
    }

    /** A time-out is no failure until it has been confirmed. */
    private void keep(Finder.Found found) {
        Run run = history.of(found.board());
        if (run.ending() != Run.Ending.TIMED_OUT
                || (found.board().size() <= SMALL_SIZE && program.runsAtJudgesSpeed())) {
            soFar = report(found.judge(), failure(found.board(), run), Explanation.of(Message.of("report.stopped")));
        }
    }

    private Report pass() {
        if (history.runs().values().stream()
                .anyMatch(run -> Character.isWhitespace(run.output().charAt(0)))) {
            warnings.accept(Message.of("warning.leading-space"));
        }
        return report(new Judge(settings.moves()), null, Explanation.of());
    }

    private Report examine(Finder.Found found, List<Board> small) {
        keep(found);
        Judge judge = found.judge();
        Verdict verdict = judge.verdict(found.board(), history.of(found.board()));
        Generator generator = new Generator(~settings.seed(), settings.moves());
        Diagnosis diagnosis = new Diagnosis(history, judge, generator);
        if (verdict == Verdict.WRONG_ANSWER) {
            stage = "progress.diagnosing";
            program.prepareToRecord();
            diagnosis.investigate(small);
        }
        stage = "progress.shrinking";
        if (verdict != Verdict.EXTRA_OUTPUT && diagnosis.models().isEmpty()) {
            program.prepareToInspect();
        }
        Counterexamples boards = new Counterexamples(history, judge, verdict);
        if (!diagnosis.models().isEmpty()) {
            history.of(boards.shrinkByModel(diagnosis.models().get(0), generator));
        }
        List<Model> models = diagnosis.models();
        Board board = models.isEmpty()
                ? boards.shrinkByRunning(program.timeLimit())
                : boards.simplestFirst().get(0);
        Failure failure = failure(board, history.of(board));
        keep(new Finder.Found(board, judge));
        Optional<Run> other = differingRun(judge, failure);
        if (other.isPresent()) {
            return report(judge, failure, new Explainer(program, judge, failure).explainVarying(other.get()));
        }
        progress.accept(Message.of("progress.watching"));
        return report(
                judge,
                failure,
                new Explainer(program, judge, failure)
                        .explain(models, Facts.of(history.runs(), judge, failure), boards.simplestFirst()));
    }

    /** Runs the counterexample again in a fresh process. A large board's time-out has had that already. */
    private Optional<Run> differingRun(Judge judge, Failure failure) {
        Run first = failure.run();
        Board board = failure.board();
        int times = first.ending() != Run.Ending.EXITED ? 0 : first.millis() < QUICK_MILLIS ? CONFIRMATIONS : 1;
        for (int i = 0; i < times; i++) {
            Run run = program.runAlone(board);
            if (judge.verdict(board, run) != judge.verdict(board, first)
                    || !judge.answer(run).equals(judge.answer(first))) {
                return Optional.of(run);
            }
        }
        return Optional.empty();
    }

    private Failure failure(Board board, Run run) {
        return new Failure(board, Contest.solve(board, settings.moves()), run);
    }

    private Report report(Judge judge, @Nullable Failure failure, Explanation explanation) {
        Collection<Run> runs = history.runs().values();
        Report.Usage usage = new Report.Usage(
                runs.size(),
                program.runsAtJudgesSpeed()
                        ? runs.stream().mapToLong(Run::millis).max().orElse(0)
                        : 0,
                program.timeLimit(),
                runs.stream().mapToLong(Run::peakKilobytes).max().orElse(0));
        Verdict verdict = failure == null ? Verdict.PASSED : judge.verdict(failure.board(), failure.run());
        return new Report(verdict, settings.moves(), usage, program.listing(), failure, explanation);
    }
}
