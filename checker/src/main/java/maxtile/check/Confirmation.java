package maxtile.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Settings;
import maxtile.mend.Fix;
import maxtile.mend.Mender;
import maxtile.suite.Generator;
import maxtile.suite.Suite;

/**
 * Holds a judge's build of a mended text to every board that is known, to the sanitizers, and last to unseen boards.
 */
final class Confirmation {
    private static final int UNSEEN_SMALL_BOARDS = 24;

    /** Of the small boards, the sanitizers see every so many. */
    private static final int SANITIZED_STEP = 8;

    private static final Mender.Ruling REFUSED = new Mender.Ruling(false, Optional.empty(), false, Fix.Proof.NONE);

    private final Program program;
    private final Settings settings;
    private final Failure failure;

    /** Where time is not judged, boards are left out from the size at which a search that does end takes too long. */
    private int largestSize = Contest.MAX_SIZE;

    Confirmation(Program program, Settings settings, Failure failure) {
        this.program = program;
        this.settings = settings;
        this.failure = failure;
    }

    Mender.Ruling of(String source) {
        try (Program mended = program.rebuilt(source).orElse(null)) {
            return mended == null ? REFUSED : rule(mended, source.hashCode() ^ settings.seed());
        } catch (Program.Misled misled) {
            return of(source);
        }
    }

    private Mender.Ruling rule(Program mended, long seed) {
        History history = new History(mended, failure.form(), count -> {});
        List<Board> known = Stream.of(
                        Stream.of(failure.board()),
                        settings.ownBoards().stream(),
                        Suite.of(settings.seed(), settings.moves()).stream().map(Suite.Case::board))
                .flatMap(Function.identity())
                .distinct()
                .toList();
        Optional<Board> failed = firstFailure(
                history, known.stream().filter(Confirmation::isSmall).toList());

        if (failed.isEmpty()) {
            mended.prepareToSanitize();
            failed = firstFailure(history, known)
                    .or(() -> Optional.of(failure.board()).filter(board -> fails(board, history.again(board))))
                    .or(() -> firstFailure(history, unseen(seed)));
        }
        if (failed.isPresent()) {
            boolean isMerelySlow = !isSmall(failed.get())
                    && mended.runsAtJudgesSpeed()
                    && history.of(failed.get()).ending() == Run.Ending.TIMED_OUT;
            return new Mender.Ruling(false, failed, isMerelySlow, Fix.Proof.NONE);
        }
        // With many moves, a sanitized run of a large board would take minutes.
        List<Input> sanitized = IntStream.range(0, known.size())
                .filter(i -> isSmall(known.get(i)) ? i % SANITIZED_STEP == 0 : settings.moves() <= Contest.MOVES)
                .mapToObj(i -> failure.form().input(known.get(i)))
                .toList();
        long slowest = mended.runsAtJudgesSpeed()
                ? history.runs().values().stream().mapToLong(Run::millis).max().orElse(0)
                : 0;
        return mended.sanitize(sanitized).isEmpty()
                ? new Mender.Ruling(true, Optional.empty(), false, new Fix.Proof(slowest, largestSize))
                : REFUSED;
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
                        > Math.max(Investigation.SMALL_SIZE, failure.board().size())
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
