package maxtile.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Settings;
import maxtile.explain.Symptoms;
import maxtile.prove.Fix;
import maxtile.prove.Ruling;
import maxtile.suite.Generator;
import maxtile.suite.Suite;

/**
 * Holds a judge's build of a mended text to every board that is known, to the sanitizers, and last to unseen boards.
 */
final class Confirmation {
    private static final int UNSEEN_SMALL_BOARDS = 24;

    /** A sample of the small boards has every so many, which is some thirty. */
    private static final int SAMPLE_STEP = 8;

    private final Program program;
    private final Settings settings;
    private final Form form;
    private final List<Board> counterexamples;

    /** Where time is not judged, boards are left out from the size at which a search that does end takes too long. */
    private int largestSize = Contest.MAX_SIZE;

    /** The first counterexample is the program's own. */
    Confirmation(Program program, Settings settings, Form form, List<Board> counterexamples) {
        this.program = program;
        this.settings = settings;
        this.form = form;
        this.counterexamples = counterexamples;
    }

    Ruling of(String source, Runnable meanwhile) {
        // With many moves the runs leave no core idle, and most texts are refused.
        return program.alongside(
                settings.moves() <= Contest.MOVES ? meanwhile : () -> {},
                () -> with(
                        () -> program.rebuilt(source), history -> rule(history, source.hashCode() ^ settings.seed())));
    }

    /** A pass here is no proof. */
    Ruling screen(String source) {
        return with(() -> program.sketched(source), history -> ruling(firstFailure(history, small(known())), history));
    }

    boolean passes(String source, List<Board> boards) {
        return with(() -> program.sketched(source), history -> ruling(firstFailure(history, boards), history))
                .passes();
    }

    private Ruling with(Supplier<Optional<Program>> build, Function<History, Ruling> trial) {
        try (Program mended = build.get().orElse(null)) {
            return mended == null ? Ruling.UNBUILT : trial.apply(new History(mended, form, count -> {}));
        } catch (Program.Misled misled) {
            return with(build, trial);
        }
    }

    private List<Board> known() {
        return Stream.of(
                        counterexamples.stream(),
                        settings.ownBoards().stream(),
                        Suite.of(settings.seed(), settings.moves()).stream().map(Suite.Case::board))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** With many moves the small boards take long too, so a text that is too slow is shown to be after a few. */
    private List<Board> likeliestToFail(List<Board> known) {
        List<Board> small = small(known);
        Stream<Board> slow = Suite.of(settings.seed(), settings.moves()).stream()
                .filter(test -> test.purpose().startsWith(Suite.SLOW) && program.runsAtJudgesSpeed())
                .map(Suite.Case::board);
        return Stream.concat(
                        IntStream.range(0, small.size())
                                .filter(i -> settings.moves() <= Contest.MOVES
                                        || i < counterexamples.size()
                                        || i % SAMPLE_STEP == 0)
                                .mapToObj(small::get),
                        slow)
                .toList();
    }

    private static List<Board> small(List<Board> boards) {
        return boards.stream().filter(Confirmation::isSmall).toList();
    }

    private Ruling rule(History history, long seed) {
        Program mended = history.program;
        mended.prepareToSanitize();
        List<Board> known = known();
        Optional<Board> failed = firstFailure(history, likeliestToFail(known))
                .or(() -> firstFailure(history, known))
                .or(() -> Optional.of(known.get(0)).filter(board -> fails(board, history.again(board))))
                .or(() -> firstFailure(history, unseen(seed)));
        if (failed.isPresent()) {
            return ruling(failed, history);
        }
        // With many moves, a sanitized run of a large board would take minutes.
        List<Input> sanitized = IntStream.range(0, known.size())
                .filter(i -> isSmall(known.get(i)) ? i % SAMPLE_STEP == 0 : settings.moves() <= Contest.MOVES)
                .mapToObj(i -> form.input(known.get(i)))
                .toList();
        long slowest = mended.runsAtJudgesSpeed()
                ? history.runs().values().stream().mapToLong(Run::millis).max().orElse(0)
                : 0;
        String complaint = mended.sanitize(sanitized)
                .map(run -> Symptoms.causeIn(run.errors()).orElse("timeout"))
                .orElse("");
        return Ruling.passed(new Fix.Proof(slowest, largestSize, complaint));
    }

    private static Ruling ruling(Optional<Board> failed, History history) {
        return failed.map(board -> Ruling.failed(
                        board,
                        !isSmall(board)
                                && history.program.runsAtJudgesSpeed()
                                && history.of(board).ending() == Run.Ending.TIMED_OUT))
                .orElse(Ruling.passed(Fix.Proof.NONE));
    }

    /** A time-out may be the doing of the runs beside it, so it gets a run alone. */
    private Optional<Board> firstFailure(History history, List<Board> boards) {
        while (true) {
            Optional<Board> failed = history.findFirst(
                    boards.stream().filter(board -> board.size() <= largestSize).toList(), this::fails);
            if (failed.isEmpty() || history.of(failed.get()).ending() != Run.Ending.TIMED_OUT) {
                return failed;
            }
            if (isTooLargeHere(history, failed.get())) {
                largestSize = failed.get().size() - 1;
            } else if (fails(failed.get(), history.again(failed.get()))) {
                return failed;
            }
        }
    }

    private boolean isTooLargeHere(History history, Board board) {
        return !history.program.runsAtJudgesSpeed()
                && board.size()
                        > Math.max(
                                Investigation.SMALL_SIZE, counterexamples.get(0).size())
                && Investigation.endlessLoop(history, board, settings.moves()).isEmpty();
    }

    private boolean fails(Board board, Run run) {
        return !run.succeeded()
                || !run.printedOnly(Contest.solve(board, settings.moves()).best());
    }

    private static boolean isSmall(Board board) {
        return board.size() <= Investigation.SMALL_SIZE;
    }

    /** They are drawn from the text, so that no other text's refusal has shown them to the search. */
    private List<Board> unseen(long seed) {
        Generator generator = new Generator(seed, settings.moves());
        List<Board> boards = new ArrayList<>(
                Stream.generate(generator::small).limit(UNSEEN_SMALL_BOARDS).toList());
        IntStream.rangeClosed(1, Contest.MAX_SIZE).forEach(size -> boards.add(generator.any(size)));
        return boards;
    }
}
