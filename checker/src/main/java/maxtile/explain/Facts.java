package maxtile.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Run;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Judge;
import maxtile.messages.Message;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Predictions;

/** What can be said of a wrong program from its answers alone, with no model. */
final class Facts {
    private static final int FEWEST_FAILURES = 5;
    private static final int FEWEST_PASSES = 10;

    /** No move changes it, wherever a larger tile is put. */
    private static final long[][] STUCK = {{2, 4, 2}, {4, 2, 4}, {2, 4, 2}};

    private static final long HIDDEN_TILE = 64;

    private Facts() {}

    /** If its moves are known to be right, the directions that its failures need say nothing. */
    static List<Finding> of(Evidence evidence, boolean movesAreRight) {
        Failure failure = evidence.failure();
        String output = failure.run().output().strip();
        OptionalLong answer = evidence.judge().answer(failure.run());
        if (answer.isEmpty()) {
            boolean isFraction = output.matches("\\d+\\.\\d*");
            return List.of(Finding.Fact.of(output.isEmpty() ? "nothing" : isFraction ? "fraction" : "no-number"));
        }
        List<Finding> facts = new ArrayList<>();
        // A number from among its debug prints may be no answer at all.
        if (!output.matches("-?\\d+")) {
            return facts;
        }
        ofAnswer(failure.board(), answer.getAsLong()).ifPresent(facts::add);
        if (!movesAreRight) {
            ofAllAnswers(evidence).ifPresent(facts::add);
        }
        if (answer.getAsLong() < failure.solution().best()) {
            unscored(evidence).ifPresent(facts::add);
        }
        return facts;
    }

    private static Optional<Finding> ofAnswer(Board board, long answer) {
        long sum = Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).sum();
        if (answer < board.largestTile()) {
            return Optional.of(Finding.Fact.of("below-start", board.largestTile()));
        }
        return answer > sum ? Optional.of(Finding.Fact.of("above-sum", sum)) : Optional.empty();
    }

    private static Optional<Finding> ofAllAnswers(Evidence evidence) {
        Judge judge = evidence.judge();
        Map<Board, Long> answers = new LinkedHashMap<>();
        evidence.history()
                .runs()
                .forEach((board, run) -> judge.answer(run).ifPresent(answer -> answers.put(board, answer)));
        List<Board> failed = answers.entrySet().stream()
                .filter(answer -> answer.getValue() != judge.expected(answer.getKey()))
                .map(Map.Entry::getKey)
                .toList();
        if (failed.size() < FEWEST_FAILURES) {
            return Optional.empty();
        }
        if (answers.entrySet().stream()
                .allMatch(answer -> answer.getValue() == answer.getKey().largestTile())) {
            return Optional.of(Finding.Fact.of("always-start", answers.size()));
        }
        List<Direction> needed = Arrays.stream(Direction.values())
                .filter(move -> failed.stream().allMatch(board -> needs(board, move, judge)))
                .toList();
        return needed.size() == 1 && answers.size() - failed.size() >= FEWEST_PASSES
                ? Optional.of(Finding.Fact.of("one-direction", needed.get(0), failed.size()))
                : Optional.empty();
    }

    private static boolean needs(Board board, Direction move, Judge judge) {
        return board.size() <= Investigation.SMALL_SIZE
                && new Predictions(board, judge.moves()).answerOf(Catalogue.without(move)) < judge.expected(board);
    }

    /** Puts one large tile in each cell of a stuck board in turn. */
    private static Optional<Finding> unscored(Evidence evidence) {
        int size = STUCK.length;
        List<Board> boards = IntStream.range(0, size * size)
                .mapToObj(cell -> {
                    long[][] rows = Board.of(STUCK).toArray();
                    rows[cell / size][cell % size] = HIDDEN_TILE;
                    return Board.of(rows);
                })
                .toList();
        if (evidence.history()
                .findFirst(boards, (board, run) -> evidence.judge().answer(run).isEmpty())
                .isPresent()) {
            return Optional.empty();
        }
        List<Integer> cells = IntStream.range(0, boards.size())
                .filter(cell -> evidence.judge()
                                .answer(evidence.history().of(boards.get(cell)))
                                .orElseThrow()
                        < HIDDEN_TILE)
                .boxed()
                .toList();
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Finding.Unscored(Board.of(STUCK), cells));
    }

    static Finding varies(Evidence evidence, Run again) {
        OptionalLong answer = evidence.judge().answer(again);
        return Finding.Fact.of(
                "varies",
                answer.isPresent()
                        ? (Object) answer.getAsLong()
                        : Message.of("verdict."
                                + evidence.judge().verdict(evidence.failure().board(), again)));
    }
}
