package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.messages.Message;
import maxtile.mistakes.Model;
import maxtile.parts.LoopGuard;
import maxtile.suite.Generator;

/** The first stages of a check: find a failure, name the mistake, and shrink the board. */
public final class Investigation {
    /** Up to this size, programs and models are quick enough to be asked hundreds of times. */
    public static final int SMALL_SIZE = 6;

    /** How often a quick counterexample is run again. A program that guesses may guess the same twice. */
    private static final int CONFIRMATIONS = 2;

    private static final long QUICK_MILLIS = 150;
    private static final int LATER_CASES = 16;

    private final Settings settings;
    private final Consumer<Message> warnings;

    private Consumer<Failure> suspicions = failure -> {};
    private List<Board> boards;
    private final List<Run> earlierRuns = new ArrayList<>();
    private final List<Board> leftOut = new ArrayList<>();
    private History history;
    private String stage = "progress.trying";

    public Investigation(Program program, Settings settings, Consumer<Message> warnings, Consumer<Message> progress) {
        this.settings = settings;
        this.warnings = warnings;

        boards = Finder.inOrder(settings);
        history = new History(program, Form.PLAIN, count -> progress.accept(Message.of(stage, count, boards.size())));
    }

    /** Leaves it the first few boards, for a text whose only fault shows on any. */
    public void keepToFirstBoards() {
        boards = boards.subList(0, Finder.BOARDS_BEFORE_SLOWEST);
    }

    /** An even spread of the small boards, which naming a mistake runs in any case. */
    public static List<Board> sample(Settings settings) {
        return Diagnosis.spread(
                Finder.inOrder(settings).stream()
                        .filter(board -> board.size() <= SMALL_SIZE)
                        .toList(),
                Diagnosis.FEWEST_GIVEN_BOARDS);
    }

    /** Every run so far that counts. */
    public List<Run> runs() {
        return Stream.concat(earlierRuns.stream(), history.runs().values().stream())
                .toList();
    }

    public History history() {
        return history;
    }

    /** The boards that took too long, where time is not judged. */
    public List<Board> leftOut() {
        return List.copyOf(leftOut);
    }

    /** Empty if it fails no board. The listener hears of each failure at once, though a better one may follow. */
    public Optional<Evidence> run(Consumer<Failure> listener) {
        suspicions = listener;
        Judge judge = new Judge(settings.moves());
        // The first boards are tiny, and a program for many cases gets none of them right.
        if (history.findFirst(boards.subList(0, 2), (board, run) -> !run.printedOnly(judge.expected(board)))
                .isPresent()) {
            tell(history.runs().keySet().stream().reduce((one, next) -> next).orElseThrow(), judge);
            Form form = Forms.of(history.program);
            if (form.counted()) {

                history = history.inForm(form);
            }
        }
        Optional<Evidence> evidence = search(judge, boards);
        for (Board earlier : history.form.counted() ? earlierCases() : List.<Board>of()) {
            if (evidence.isEmpty()) {
                earlierRuns.addAll(history.runs().values());
                history = history.inForm(history.form.after(List.of(earlier)));
                Stream<Board> later =
                        IntStream.range(0, LATER_CASES).mapToObj(i -> boards.get(i * boards.size() / 2 / LATER_CASES));
                evidence = search(
                        judge,
                        Stream.concat(later.filter(board -> board.size() <= SMALL_SIZE), Stream.of(earlier))
                                .toList());
            }
        }
        return evidence;
    }

    /** One with a larger answer and more rows than most that follow, and one with a smaller answer and fewer. */
    private List<Board> earlierCases() {
        Generator generator = new Generator(settings.seed(), settings.moves());
        return List.of(generator.random(5, 1, 8, 10), generator.random(2, 1, 1, 2));
    }

    private Optional<Evidence> search(Judge judge, List<Board> among) {
        Finder finder = new Finder(history, judge, among, warnings);
        Optional<Finder.Found> found = finder.find(each -> tell(each.board(), each.judge()));
        leftOut.addAll(finder.leftOut);
        return found.map(each -> examine(each, finder.small));
    }

    /** A time-out is no failure until it has been confirmed. */
    private void tell(Board board, Judge judge) {
        if (history.of(board).ending() != Run.Ending.TIMED_OUT
                || (board.size() <= SMALL_SIZE && history.program.runsAtJudgesSpeed())) {
            suspicions.accept(failure(board, judge));
        }
    }

    private Evidence examine(Finder.Found found, List<Board> small) {
        Judge judge = found.judge();
        suspicions.accept(failure(found.board(), judge));
        Verdict verdict = judge.verdict(found.board(), history.of(found.board()));
        Generator generator = new Generator(~settings.seed(), settings.moves());
        Diagnosis diagnosis = new Diagnosis(history, judge, generator);
        boolean explains = settings.reveal().includes(Reveal.CAUSE);
        boolean names = explains
                && verdict == Verdict.WRONG_ANSWER
                && history.form.earlier().isEmpty();
        if (explains) {
            history.program.prepareToDraft();
        }
        if (names) {
            stage = "progress.diagnosing";
            diagnosis.investigate(small);
        }
        stage = "progress.shrinking";
        Supplier<List<Model>> models = () -> names ? diagnosis.models() : List.of();

        Counterexamples counterexamples = new Counterexamples(history, judge, verdict);
        if (!models.get().isEmpty()) {
            history.of(counterexamples.shrinkByModel(models.get().get(0), generator));
        }
        List<Model> fitting = models.get();
        Board board = fitting.isEmpty()
                ? counterexamples.shrinkByRunning(history.program.limits().time())
                : counterexamples.simplestFirst().get(0);
        List<Board> failing = Stream.concat(Stream.of(board), counterexamples.simplestFirst().stream())
                .distinct()
                .toList();
        Failure first = failure(board, judge);
        suspicions.accept(first);
        Optional<Run> other = differingRun(judge, first);

        return new Evidence(other.isPresent() ? first : failure(board, judge), history, judge, fitting, failing, other);
    }

    /** Runs the counterexample again in a fresh process. A time-out has had that already. */
    private Optional<Run> differingRun(Judge judge, Failure failure) {
        Run first = failure.run();
        int times = first.ending() != Run.Ending.EXITED ? 0 : first.millis() < QUICK_MILLIS ? CONFIRMATIONS : 1;
        for (int i = 0; i < times; i++) {
            Run run = history.again(failure.board());
            if (judge.verdict(failure.board(), run) != failure.verdict()
                    || !judge.answer(run).equals(judge.answer(first))) {
                return Optional.of(run);
            }
        }
        return Optional.empty();
    }

    private Failure failure(Board board, Judge judge) {
        Run run = history.of(board);
        return new Failure(judge.verdict(board, run), board, history.form, Contest.solve(board, settings.moves()), run);
    }

    /** With more than five moves, a search that merely lasts may look the same, unless the program can be quick. */
    public static Optional<Integer> endlessLoop(History history, Board board, int moves) {
        boolean canBeQuick = history.runs().entrySet().stream()
                .anyMatch(run -> run.getValue().succeeded() && run.getKey().size() >= board.size());
        Optional<String> guarded = history.program
                .listing()
                .code()
                .filter(code -> moves <= Contest.MOVES || canBeQuick)
                .flatMap(LoopGuard::around);
        try (Program copy = guarded.flatMap(history.program::sketched).orElse(null)) {
            return copy == null
                    ? Optional.empty()
                    : LoopGuard.lineIn(
                            copy.transcribe(history.form.input(board)).output());
        }
    }
}
