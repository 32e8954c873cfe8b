package maxtile.diagnosis;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import maxtile.board.Board;

/** Every board that a program has been run on, in order, so that none is run twice by accident. */
final class History {
    private final Program program;
    private final IntConsumer progress;
    private final Map<Board, Run> runs = new LinkedHashMap<>();

    /** The listener is told how many boards have been run. */
    History(Program program, IntConsumer progress) {
        this.program = program;
        this.progress = progress;
    }

    Map<Board, Run> runs() {
        return Collections.unmodifiableMap(runs);
    }

    Run of(Board board) {
        if (!runs.containsKey(board)) {
            findFirst(List.of(board), (same, run) -> true);
        }
        return Objects.requireNonNull(runs.get(board));
    }

    /** For a run that says nothing of the program. */
    void forget(Board board) {
        runs.remove(board);
    }

    /** Runs the board as a judge would, in place of any run before. */
    Run again(Board board) {
        return record(board, program.runAlone(board));
    }

    Optional<Board> findFirst(List<Board> boards, BiPredicate<Board, Run> condition) {
        return findFirst(boards, program.timeLimit(), condition);
    }

    /** Runs the boards in order until one meets the condition, and returns it. */
    Optional<Board> findFirst(List<Board> boards, Duration limit, BiPredicate<Board, Run> condition) {
        List<Board> fresh = boards.stream()
                .distinct()
                .filter(board -> !runs.containsKey(board))
                .toList();
        try (Program.Batch batch = program.start(fresh, limit)) {
            for (Board board : boards) {
                Run known = runs.get(board);
                if (condition.test(board, known != null ? known : record(board, batch.next()))) {
                    return Optional.of(board);
                }
            }
        }
        return Optional.empty();
    }

    private Run record(Board board, Run run) {
        runs.put(board, run);
        progress.accept(runs.size());
        return run;
    }
}
