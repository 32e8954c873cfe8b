package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.messages.Message;
import maxtile.suite.Suite;
import maxtile.watch.Recorder;
import maxtile.watch.Watcher;

/** The first stage of a check: finds a board on which the program fails. */
final class Finder {
    /** A board on which the program fails, and the judge that says so, which knows where it prints its answer. */
    record Found(Board board, Judge judge) {}

    /** The slowest board comes after this many, so that a slow program is not first waited for on every small one. */
    private static final int BOARDS_BEFORE_SLOWEST = 12;

    /** After a failure on a large board, a program gets this long on small ones, where a failure is easier to study. */
    private static final long MILLIS_FOR_SMALL_BOARDS = 12_000;

    private static final int BOARDS_TO_FIND_ANSWER_PLACE = 32;

    /** In the order in which they are tried. */
    final List<Board> boards = new ArrayList<>();

    final List<Board> small;

    private final Program program;
    private final History history;
    private final Judge judge;
    private final Consumer<Message> warnings;

    Finder(Program program, History history, Check.Settings settings, Consumer<Message> warnings) {
        this.program = program;
        this.history = history;
        this.warnings = warnings;
        judge = new Judge(settings.moves());
        for (Suite.Case test : Suite.of(settings.seed(), settings.moves())) {
            boolean isSlowest = test.purpose().equals(Suite.SLOWEST);
            boards.add(isSlowest ? BOARDS_BEFORE_SLOWEST : boards.size(), test.board());
        }
        boards.addAll(0, settings.ownBoards());
        small = boards.stream()
                .filter(board -> board.size() <= Check.SMALL_SIZE)
                .toList();
    }

    /** The listener hears of each failure as soon as it is found, though a better one may follow. */
    Optional<Found> find(Consumer<Found> listener) {
        for (Optional<Board> first = history.findFirst(boards, this::fails);
                first.isPresent();
                first = history.findFirst(boards, this::fails)) {
            listener.accept(new Found(first.get(), judge));
            Board board = first.get().size() > Check.SMALL_SIZE ? smallFailure().orElse(first.get()) : first.get();
            Run run = history.of(board);
            if (run.succeeded() && AnswerPlace.isCluttered(run.output())) {
                return Optional.of(lookPastClutter(board));
            }
            if (run.ending() == Run.Ending.TIMED_OUT && !program.runsAtJudgesSpeed() && !isEndless(board)) {
                warnings.accept(Message.of("warning.skipped", board.size()));
                boards.removeIf(other -> other.size() >= board.size());
                history.forget(board);
                history.forget(first.get());
                continue;
            }
            // The runs beside it may have slowed a large board, but not by enough to matter for a small one.
            if (run.ending() != Run.Ending.TIMED_OUT || isHang(board) || fails(board, history.again(board))) {
                return Optional.of(new Found(board, judge));
            }
        }
        return Optional.empty();
    }

    private boolean isHang(Board board) {
        return board.size() <= Check.SMALL_SIZE
                && history.runs().values().stream().anyMatch(Run::succeeded)
                && judge.moves() <= Contest.MOVES;
    }

    private boolean isEndless(Board board) {
        try {
            return board.size() == 1
                    || (board.size() <= Check.SMALL_SIZE
                            && new Watcher(program, judge.moves())
                                    .findEndlessLoop(board)
                                    .isPresent());
        } catch (Recorder.Unavailable unknown) {
            return false;
        }
    }

    private boolean fails(Board board, Run run) {
        return judge.verdict(board, run) != Verdict.PASSED;
    }

    private Optional<Board> smallFailure() {
        long[] spent = {0};
        return history.findFirst(small, (board, run) -> {
                    spent[0] += run.millis();
                    return fails(board, run) || spent[0] > MILLIS_FOR_SMALL_BOARDS;
                })
                .filter(board -> fails(board, history.of(board)));
    }

    /** Prefers a board that fails even with the debug prints ignored. */
    private Found lookPastClutter(Board cluttered) {
        history.findFirst(small.subList(0, BOARDS_TO_FIND_ANSWER_PLACE), (board, run) -> !run.succeeded());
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
