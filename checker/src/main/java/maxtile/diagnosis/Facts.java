package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Predictions;

/** What can be said of a wrong program from its answers alone, with no model. */
final class Facts {
    private static final int FEWEST_FAILURES = 5;
    private static final int FEWEST_PASSES = 10;

    private Facts() {}

    static List<Message> of(Map<Board, Run> runs, Judge judge, Failure failure) {
        Run run = failure.run();
        if (judge.verdict(failure.board(), run) != Verdict.WRONG_ANSWER) {
            return List.of();
        }
        if (run.output().trim().isEmpty()) {
            return List.of(Message.of("fact.nothing"));
        }
        if (run.output().strip().matches(failure.solution().best() + "\\.0*")) {
            return List.of(Message.of("fact.fraction"));
        }
        List<Message> facts = new ArrayList<>();
        judge.answer(run).ifPresent(answer -> ofAnswer(failure.board(), answer).ifPresent(facts::add));
        Map<Board, Long> answers = new LinkedHashMap<>();
        runs.forEach((board, each) -> judge.answer(each).ifPresent(answer -> answers.put(board, answer)));
        ofAllAnswers(answers, judge).ifPresent(facts::add);
        return facts;
    }

    private static Optional<Message> ofAnswer(Board board, long answer) {
        long sum = Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).sum();
        if (answer < board.largestTile()) {
            return Optional.of(Message.of("fact.below-start", board.largestTile()));
        }
        return answer > sum ? Optional.of(Message.of("fact.above-sum", sum)) : Optional.empty();
    }

    private static Optional<Message> ofAllAnswers(Map<Board, Long> answers, Judge judge) {
        List<Board> failed = answers.entrySet().stream()
                .filter(answer -> answer.getValue() != judge.expected(answer.getKey()))
                .map(Map.Entry::getKey)
                .toList();
        if (failed.size() < FEWEST_FAILURES) {
            return Optional.empty();
        }
        if (answers.entrySet().stream()
                .allMatch(answer -> answer.getValue() == answer.getKey().largestTile())) {
            return Optional.of(Message.of("fact.always-start", answers.size()));
        }
        List<Direction> needed = Arrays.stream(Direction.values())
                .filter(move -> failed.stream().allMatch(board -> needs(board, move, judge)))
                .toList();
        return needed.size() == 1 && answers.size() - failed.size() >= FEWEST_PASSES
                ? Optional.of(Message.of("fact.one-direction", needed.get(0), failed.size()))
                : Optional.empty();
    }

    private static boolean needs(Board board, Direction move, Judge judge) {
        return board.size() <= Check.SMALL_SIZE
                && new Predictions(board, judge.moves()).answerOf(Catalogue.without(move)) < judge.expected(board);
    }

    static Message varies(Judge judge, Board board, Run again) {
        OptionalLong answer = judge.answer(again);
        return Message.of(
                "fact.varies",
                answer.isPresent()
                        ? (Object) answer.getAsLong()
                        : Message.of("verdict." + judge.verdict(board, again)));
    }
}
