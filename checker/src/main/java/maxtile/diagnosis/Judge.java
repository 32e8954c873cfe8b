package maxtile.diagnosis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Run;

/** Says what one run is worth. */
public final class Judge {
    private final int moves;
    private final AnswerPlace place;
    private final Map<Board, Long> answers;

    public Judge(int moves) {
        this(moves, AnswerPlace.LAST_LINE_THAT_IS_A_NUMBER, new HashMap<>());
    }

    private Judge(int moves, AnswerPlace place, Map<Board, Long> answers) {
        this.moves = moves;
        this.place = place;
        this.answers = answers;
    }

    public int moves() {
        return moves;
    }

    public long expected(Board board) {
        return answers.computeIfAbsent(
                board, same -> Contest.solve(board, moves).best());
    }

    /**
     * A printed board holds the right number now and then by chance. The place that holds it most often is where the
     * program prints its answer.
     */
    Judge fittedTo(Map<Board, Run> runs) {
        return Arrays.stream(AnswerPlace.values())
                .map(other -> new Judge(moves, other, answers))
                .max(Comparator.comparingLong(judge -> runs.entrySet().stream()
                        .filter(run -> judge.findsRightAnswer(run.getKey(), run.getValue()))
                        .count()))
                .orElseThrow();
    }

    public OptionalLong answer(Run run) {
        if (!run.succeeded()) {
            return OptionalLong.empty();
        }
        AnswerPlace where = AnswerPlace.isCluttered(run.output()) ? place : AnswerPlace.FIRST_NUMBER;
        return where.read(run.output());
    }

    public Verdict verdict(Board board, Run run) {
        if (run.ending() != Run.Ending.EXITED) {
            return switch (run.ending()) {
                case FLOODED -> Verdict.EXTRA_OUTPUT;
                case OUT_OF_MEMORY -> Verdict.TOO_MUCH_MEMORY;
                default -> Verdict.TOO_SLOW;
            };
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
