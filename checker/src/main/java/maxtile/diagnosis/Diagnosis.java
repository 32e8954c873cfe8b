package maxtile.diagnosis;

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
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import maxtile.suite.Generator;

/** Keeps the models that predict everything a program has printed, and tries hard to refute them. */
final class Diagnosis {
    /** A model must foretell this many wrong answers on boards that the program has not seen. */
    private static final int FRESH_FAILURES = 24;

    private static final int FEWEST_FAILURES = 3;

    /** So many are run even when no model fits, for the plain facts and for a small failure to shrink. */
    static final int FEWEST_GIVEN_BOARDS = 32;

    private static final int BOARDS_PER_ROUND = 4;
    private static final int MOST_ROUNDS = 14;

    /** The search for telling boards ends after this many answers from models, at the contest's five moves. */
    private static final int MODEL_ANSWERS = 20_000;

    /** A rival that is the leader's twin is never refuted, so rivals use up those answers sooner. */
    private static final int RIVAL_COST = 3;

    private final History history;
    private final Judge judge;
    private final Generator generator;
    private final List<Model> models = new ArrayList<>(Catalogue.MODELS);
    private final Set<Board> weighed = new HashSet<>();
    private int failures;
    private int answersLeft;

    Diagnosis(History history, Judge judge, Generator generator) {
        this.history = history;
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
    void investigate(List<Board> boards) {
        history.findFirst(spread(boards, FEWEST_GIVEN_BOARDS), (board, run) -> !run.succeeded());
        weighHistory();
        runWhileAnyFits(spread(boards, 2 * FEWEST_GIVEN_BOARDS));
        int wantedFailures = failures + FRESH_FAILURES;
        for (int round = 0; round < MOST_ROUNDS && !models.isEmpty(); round++) {
            List<Board> telling = findTellingBoards(failures < wantedFailures);
            if (telling.isEmpty()) {
                return;
            }
            runWhileAnyFits(telling);
        }
    }

    static List<Board> spread(List<Board> boards, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> boards.get(i * boards.size() / count))
                .toList();
    }

    private void runWhileAnyFits(List<Board> boards) {
        if (!models.isEmpty()) {
            history.findFirst(boards, (board, run) -> {
                weigh(board, run);
                return models.isEmpty();
            });
        }
    }

    /** Failures and small boards come first: they refute the most models, at the least cost. */
    private void weighHistory() {
        List<Map.Entry<Board, Run>> runs = new ArrayList<>(history.runs().entrySet());
        runs.removeIf(run -> weighed.contains(run.getKey()));
        runs.sort(
                Comparator.comparing((Map.Entry<Board, Run> run) -> run.getKey().size() > Investigation.SMALL_SIZE)
                        .thenComparing(run -> judge.verdict(run.getKey(), run.getValue()) != Verdict.WRONG_ANSWER));
        runs.forEach(run -> weigh(run.getKey(), run.getValue()));
    }

    private void weigh(Board board, Run run) {
        // Many programs answer for a single cell before they search, so a right answer there refutes nothing.
        boolean handledApart = board.size() == 1 && judge.verdict(board, run) == Verdict.PASSED;
        // Nor does a time-out on a large board, which a quicker machine would not have had.
        boolean merelySlow = board.size() > Investigation.SMALL_SIZE && run.ending() == Run.Ending.TIMED_OUT;
        if (!models.isEmpty() && weighed.add(board) && !handledApart && !merelySlow) {
            OptionalLong answer = judge.answer(run);
            Predictions predictions = new Predictions(board, judge.moves());
            models.removeIf(model -> answer.isEmpty() || predictions.answerOf(model) != answer.getAsLong());
            failures += judge.verdict(board, run) == Verdict.WRONG_ANSWER ? 1 : 0;
        }
    }

    private List<Board> findTellingBoards(boolean wantsFailures) {
        Model leader = models.get(0);
        List<Model> rivals = rivals();
        List<Board> telling = new ArrayList<>();
        while ((wantsFailures || !rivals.isEmpty()) && telling.size() < BOARDS_PER_ROUND && answersLeft > 0) {
            Board board = generator.small();
            Predictions predictions = new Predictions(board, judge.moves());
            long predicted = predictions.answerOf(leader);
            answersLeft -= 1 + RIVAL_COST * rivals.size();
            boolean tells = (wantsFailures && predicted != judge.expected(board))
                    || rivals.stream().anyMatch(rival -> predictions.answerOf(rival) != predicted);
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
