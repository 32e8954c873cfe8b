package maxtile.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.mistakes.Model;
import maxtile.mistakes.Trial;

/** Makes a failing board simpler for as long as it still fails in the same way. */
final class Shrinker {
    private static final int MOST_RUNS = 200;

    /** A run that waits for the time limit, or prints up to the cap, counts as this many. */
    private static final int SLOW_RUN_COST = 70;

    /** A large board is slower to run, and counts once more for each so many rows. */
    private static final int SIZE_PER_EXTRA_COST = 10;

    private static final int MODEL_STARTS = 8;
    private static final int TINY_BOARDS = 1500;

    private final Runner runner;
    private final Judge judge;
    private final Comparator<Board> simplestFirst;
    private int runsLeft = MOST_RUNS;

    Shrinker(Runner runner, Judge judge) {
        this.runner = runner;
        this.judge = judge;
        simplestFirst = Comparator.comparingInt(Board::size)
                .thenComparingInt(board -> Reductions.tiles(board).length)
                .thenComparingInt(
                        board -> Judge.solve(board, judge.moves()).moves().size())
                .thenComparingLong(board -> Arrays.stream(board.toArray())
                        .flatMapToLong(Arrays::stream)
                        .sum());
    }

    /** The boards run so far that have the verdict, the simplest first. */
    List<Board> known(Verdict verdict) {
        return runner.history().entrySet().stream()
                .filter(run -> judge.verdict(run.getKey(), run.getValue()) == verdict)
                .map(run -> run.getKey())
                .sorted(simplestFirst)
                .toList();
    }

    /** Asks the program itself about each step. */
    Board byRunning(Board start, Verdict verdict) throws IOException, InterruptedException {
        Board simplest = start;
        int resume = 0;
        while (runsLeft > 0) {
            // Steps that were just refused will mostly be refused again, so they go to the back.
            List<Board> steps = new ArrayList<>(simpler(simplest));
            Collections.rotate(steps, resume < steps.size() ? -resume : 0);
            int cost = 1 + simplest.size() / SIZE_PER_EXTRA_COST;
            int runsBefore = runner.history().size();
            Optional<Board> found = runner.findFirst(
                    steps.subList(0, Math.min(steps.size(), runsLeft / cost)),
                    (board, run) -> judge.verdict(board, run) == verdict);
            runsLeft -= cost * (runner.history().size() - runsBefore);
            if (found.isEmpty()) {
                break;
            }
            resume = found.get().size() < simplest.size() ? 0 : Math.max(0, resume + steps.indexOf(found.get()) - 2);
            simplest = found.get();
            runsLeft -= runner.run(simplest).ending() == Run.Ending.EXITED ? 0 : SLOW_RUN_COST;
        }
        return simplest;
    }

    /** A model answers a thousand times sooner, so it can afford several starts, and a hunt among tiny boards. */
    Board byModel(Model model, Generator generator) {
        List<Board> starts = new ArrayList<>(
                known(Verdict.WRONG_ANSWER).stream().limit(MODEL_STARTS).toList());
        for (int i = 0; i < TINY_BOARDS && starts.size() < 2 * MODEL_STARTS; i++) {
            Board tiny = generator.random(i % 8 == 0 ? 2 : 3, 0.5 + i % 3 * 0.25, 1, 2 + i % 5);
            if (fails(model, tiny)) {
                starts.add(tiny);
            }
        }
        return starts.stream()
                .map(start -> descend(model, start))
                .min(simplestFirst)
                .orElseThrow();
    }

    private Board descend(Model model, Board start) {
        Board simplest = start;
        for (Optional<Board> next = Optional.of(start); next.isPresent(); ) {
            simplest = next.get();
            next = simpler(simplest).stream()
                    .filter(board -> fails(model, board))
                    .findFirst();
        }
        return simplest;
    }

    private boolean fails(Model model, Board board) {
        return new Trial(board, judge.moves()).answerOf(model) != judge.expected(board);
    }

    private List<Board> simpler(Board board) {
        return Reductions.of(board).stream()
                .distinct()
                .filter(other -> Contest.allows(other) && simplestFirst.compare(other, board) < 0)
                .toList();
    }
}
