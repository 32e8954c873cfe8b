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
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** Every board that a program has been run on in one form, in order, so that none is run twice by accident. */
public final class History {
    public final Program program;
    public final Form form;

    private final IntConsumer progress;
    private final Map<Board, Run> runs = new LinkedHashMap<>();

    /** The listener is told how many boards have been run. */
    public History(Program program, Form form, IntConsumer progress) {
        this.program = program;
        this.form = form;
        this.progress = progress;
    }

    History inForm(Form other) {
        return new History(program, other, progress);
    }

    public Map<Board, Run> runs() {
        return Collections.unmodifiableMap(runs);
    }

    public Run of(Board board) {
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
    public Run again(Board board) {
        return keep(board, program.runAlone(form.input(board), program.limits().time()));
    }

    public Optional<Board> findFirst(List<Board> boards, BiPredicate<Board, Run> condition) {
        return findFirst(boards, program.limits().time(), condition);
    }

    /** Runs the boards in order until one meets the condition, and returns it. */
    Optional<Board> findFirst(List<Board> boards, Duration limit, BiPredicate<Board, Run> condition) {
        List<Input> fresh = boards.stream()
                .distinct()
                .filter(board -> !runs.containsKey(board))
                .map(form::input)
                .toList();
        try (Program.Batch batch = program.start(fresh, limit)) {
            for (Board board : boards) {
                Run known = runs.get(board);
                if (condition.test(board, known != null ? known : keep(board, batch.next()))) {
                    return Optional.of(board);
                }
            }
        }
        return Optional.empty();
    }

    private Run keep(Board board, Run run) {
        Run read = form.read(run);
        runs.put(board, read);
        progress.accept(runs.size());
        return read;
    }
}
