package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.messages.Message;
import maxtile.suite.Suite;

/** The first stage of a check: finds a board on which the program fails. */
final class Finder {
    /** A board on which the program fails, and the judge that says so, which knows where it prints its answer. */
    record Found(Board board, Judge judge) {}

    /** The slowest board comes after this many, so that a slow program is not first waited for on every small one. */
    static final int BOARDS_BEFORE_SLOWEST = 12;

    /** After a failure on a large board, a program gets this long on small ones, where a failure is easier to study. */
    private static final long MILLIS_FOR_SMALL_BOARDS = 12_000;

    private static final int BOARDS_TO_FIND_ANSWER_PLACE = 32;

    /** In the order in which they are tried. */
    final List<Board> boards = new ArrayList<>();

    final List<Board> small;

    /** Those that took too long where time is not judged. */
    final List<Board> leftOut = new ArrayList<>();

    private final History history;
    private final Judge judge;
    private final Consumer<Message> warnings;

    Finder(History history, Judge judge, List<Board> all, Consumer<Message> warnings) {
        this.history = history;
        this.judge = judge;
        this.warnings = warnings;
        boards.addAll(all);
        small = boards.stream()
                .filter(board -> board.size() <= Investigation.SMALL_SIZE)
                .toList();
    }

    static List<Board> inOrder(Settings settings) {
        List<Board> boards = new ArrayList<>();
        for (Suite.Case test : Suite.of(settings.seed(), settings.moves())) {
            boolean isSlowest = test.purpose().equals(Suite.SLOWEST);
            boards.add(isSlowest ? BOARDS_BEFORE_SLOWEST : boards.size(), test.board());
        }
        boards.addAll(0, settings.ownBoards());
        return boards.stream().distinct().toList();
    }

    /** The listener hears of each failure as soon as it is found, though a better one may follow. */
    Optional<Found> find(Consumer<Found> listener) {
        for (Optional<Board> first = history.findFirst(boards, this::fails);
                first.isPresent();
                first = history.findFirst(boards, this::fails)) {
            listener.accept(new Found(first.get(), judge));
            Board board = first.get().size() > Investigation.SMALL_SIZE
                    ? smallFailure().orElse(first.get())
                    : first.get();
            Run run = history.of(board);
            if (run.succeeded() && AnswerPlace.isCluttered(run.output())) {
                return Optional.of(lookPastClutter(board));
            }
            if (run.ending() == Run.Ending.TIMED_OUT && !history.program.runsAtJudgesSpeed()) {
                if (isEndless(board)) {
                    return Optional.of(new Found(board, judge));
                }
                leaveOut(board.size());
                history.forget(board);
                history.forget(first.get());
            } else if (run.ending() != Run.Ending.TIMED_OUT
                    || isPlainlyStuck(board)
                    || fails(board, history.again(board))) {
                // The runs beside it may have slowed a large board, but not by enough to matter for a small one.
                return Optional.of(new Found(board, judge));
            }
        }
        return Optional.empty();
    }

    private void leaveOut(int size) {
        Predicate<Board> isSlow = board ->
                board.size() >= size && (!history.runs().containsKey(board) || fails(board, history.of(board)));
        boards.stream().filter(isSlow).forEach(leftOut::add);
        boards.removeIf(isSlow);
    }

    private boolean isPlainlyStuck(Board board) {
        return board.size() <= Investigation.SMALL_SIZE
                && history.runs().values().stream().anyMatch(Run::succeeded)
                && judge.moves() <= Contest.MOVES;
    }

    private boolean isEndless(Board board) {
        return Investigation.endlessLoop(history, board, judge.moves()).isPresent();
    }

    private boolean fails(Board board, Run run) {
        return judge.verdict(board, run) != Verdict.PASSED;
    }

    private Optional<Board> smallFailure() {
        long[] spent = {0};
        return history.findFirst(small.stream().filter(boards::contains).toList(), (board, run) -> {
                    spent[0] += run.millis();
                    return fails(board, run) || spent[0] > MILLIS_FOR_SMALL_BOARDS;
                })
                .filter(board -> fails(board, history.of(board)));
    }

    /** Prefers a board that fails even with the debug prints ignored. */
    private Found lookPastClutter(Board cluttered) {
        List<Board> sample = small.subList(0, Math.min(small.size(), BOARDS_TO_FIND_ANSWER_PLACE));
        history.findFirst(sample, (board, run) -> !run.succeeded());
        Judge fitted = judge.fittedTo(history.runs());
        List<Board> all = new ArrayList<>(List.of(cluttered));
        all.addAll(small);
        Optional<Board> found = history.findFirst(
                all, (board, run) -> !run.succeeded() || fitted.verdict(board, run) == Verdict.WRONG_ANSWER);
        if (found.isPresent() && fitted.verdict(found.get(), history.of(found.get())) != Verdict.EXTRA_OUTPUT) {
            warnings.accept(Message.of("warning.clutter"));
        }
        return new Found(found.orElse(cluttered), fitted);
    }
}
