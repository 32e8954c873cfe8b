package maxtile.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import maxtile.board.Board;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

/** Says what one run is worth. */
record Judge(int moves, AnswerPlace place) {
    private static final Solver SOLVER = new Solver().withThreads(1);

    Judge(int moves) {
        this(moves, AnswerPlace.LAST_LINE_THAT_IS_A_NUMBER);
    }

    /** The right answer. Throws if the thread is interrupted, so that no unproven one is ever used. */
    static Solution solve(Board board, int moves) {
        Solution solution = SOLVER.solve(board, moves);
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return solution;
    }

    long expected(Board board) {
        return solve(board, moves).best();
    }

    /**
     * A printed board holds the right number now and then by chance. The place that holds it most often is where the
     * program prints its answer.
     */
    Judge fittedTo(Map<Board, Run> runs) {
        return Arrays.stream(AnswerPlace.values())
                .map(other -> new Judge(moves, other))
                .max(Comparator.comparingLong(judge -> runs.entrySet().stream()
                        .filter(run -> judge.findsRightAnswer(run.getKey(), run.getValue()))
                        .count()))
                .orElseThrow();
    }

    OptionalLong answer(Run run) {
        if (!run.succeeded()) {
            return OptionalLong.empty();
        }
        return (AnswerPlace.isCluttered(run.output()) ? place : AnswerPlace.FIRST_NUMBER).read(run.output());
    }

    Verdict verdict(Board board, Run run) {
        if (run.ending() != Run.Ending.EXITED) {
            return run.ending() == Run.Ending.FLOODED ? Verdict.EXTRA_OUTPUT : Verdict.TOO_SLOW;
        }
        if (run.exitCode() != 0) {
            return Verdict.CRASHED;
        }
        if (run.printedOnly(expected(board))) {
            return Verdict.PASSED;
        }
        return findsRightAnswer(board, run) ? Verdict.EXTRA_OUTPUT : Verdict.WRONG_ANSWER;
    }

    private boolean findsRightAnswer(Board board, Run run) {
        return answer(run).equals(OptionalLong.of(expected(board)));
    }
}
