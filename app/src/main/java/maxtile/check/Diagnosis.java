package maxtile.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Trial;

/** Keeps the models that predict everything a program has printed, and tries hard to refute them. */
final class Diagnosis {
    /** A model must foretell this many wrong answers on boards that the program has not seen. */
    private static final int FRESH_FAILURES = 24;

    private static final int FEWEST_FAILURES = 3;
    private static final int MOST_GIVEN_BOARDS = 70;
    private static final int BOARDS_PER_ROUND = 4;
    private static final int MOST_ROUNDS = 14;

    /** The search for telling boards ends after this many answers from models, at the contest's five moves. */
    private static final int MODEL_ANSWERS = 20_000;

    /** A rival that is the leader's twin is never refuted, so rivals use up those answers sooner. */
    private static final int RIVAL_COST = 3;

    private final Runner runner;
    private final Judge judge;
    private final Generator generator;
    private final List<Model> models = new ArrayList<>(Catalogue.MODELS);
    private final Set<Board> weighed = new HashSet<>();
    private int failures;
    private int answersLeft;

    Diagnosis(Runner runner, Judge judge, Generator generator) {
        this.runner = runner;
        this.judge = judge;
        this.generator = generator;
        answersLeft = judge.moves() <= Contest.MOVES ? MODEL_ANSWERS : MODEL_ANSWERS / 5;
    }

    /** The models that fit every run so far, if there is enough evidence for them. */
    List<Model> models() {
        weighHistory();
        return failures >= FEWEST_FAILURES ? List.copyOf(models) : List.of();
    }

    /** Runs a spread of the given boards, then fresh ones that tell the models apart, and from a right program. */
    void investigate(List<Board> boards) throws IOException, InterruptedException {
        weighHistory();
        int count = Math.min(boards.size(), MOST_GIVEN_BOARDS);
        runWhileAnyFits(IntStream.range(0, count)
                .mapToObj(i -> boards.get(i * boards.size() / count))
                .toList());
        int wantedFailures = failures + FRESH_FAILURES;
        for (int round = 0; round < MOST_ROUNDS && !models.isEmpty(); round++) {
            List<Board> telling = findTellingBoards(failures < wantedFailures);
            if (telling.isEmpty()) {
                return;
            }
            runWhileAnyFits(telling);
        }
    }

    private void runWhileAnyFits(List<Board> boards) throws IOException, InterruptedException {
        if (!models.isEmpty()) {
            runner.findFirst(boards, (board, run) -> {
                weigh(board, run);
                return models.isEmpty();
            });
        }
    }

    /** Failures and small boards come first: they refute the most models, at the least cost. */
    private void weighHistory() {
        List<Map.Entry<Board, Run>> runs = new ArrayList<>(runner.history().entrySet());
        runs.removeIf(run -> weighed.contains(run.getKey()));
        runs.sort(
                Comparator.comparing((Map.Entry<Board, Run> run) -> run.getKey().size() > Check.SMALL_SIZE)
                        .thenComparing(run -> judge.verdict(run.getKey(), run.getValue()) != Verdict.WRONG_ANSWER));
        runs.forEach(run -> weigh(run.getKey(), run.getValue()));
    }

    private void weigh(Board board, Run run) {
        if (!models.isEmpty() && weighed.add(board)) {
            OptionalLong answer = judge.answer(run);
            Trial trial = new Trial(board, judge.moves());
            models.removeIf(model -> answer.isEmpty() || trial.answerOf(model) != answer.getAsLong());
            failures += judge.verdict(board, run) == Verdict.WRONG_ANSWER ? 1 : 0;
        }
    }

    private List<Board> findTellingBoards(boolean wantsFailures) {
        Model leader = models.get(0);
        List<Model> rivals = rivals();
        List<Board> telling = new ArrayList<>();
        while ((wantsFailures || !rivals.isEmpty()) && telling.size() < BOARDS_PER_ROUND && answersLeft > 0) {
            Board board = generator.small();
            Trial trial = new Trial(board, judge.moves());
            long predicted = trial.answerOf(leader);
            answersLeft -= 1 + RIVAL_COST * rivals.size();
            boolean tells = (wantsFailures && predicted != judge.expected(board))
                    || rivals.stream().anyMatch(rival -> trial.answerOf(rival) != predicted);
            if (tells && !weighed.contains(board)) {
                telling.add(board);
            }
        }
        return telling;
    }

    /** One model for each diagnosis but the leader's. When it is refuted, the next of its kind takes its place. */
    private List<Model> rivals() {
        Map<List<?>, Model> byDiagnosis = new LinkedHashMap<>();
        for (Model model : models) {
            byDiagnosis.putIfAbsent(List.of(model.mistake(), model.form(), model.directions()), model);
        }
        return byDiagnosis.values().stream().skip(1).toList();
    }
}
