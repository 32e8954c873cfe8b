package maxtile.diagnosis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import maxtile.suite.Generator;

/** The boards on which a program has one verdict, and what may be spent on finding a simpler one. */
final class Counterexamples {
    private static final int MOST_RUNS = 120;

    /** A run that has to be stopped counts as this many. */
    private static final int STOPPED_RUN_COST = 25;

    /** A large board is slower to run, and counts once more for each so many rows. */
    private static final int SIZE_PER_EXTRA_COST = 10;

    /** With many moves a run of a tiny board may last a second. This keeps shrinking to 12 s of runs. */
    private static final int MILLIS_PER_EXTRA_COST = 100;

    /** While shrinking, a run that takes this many times the slowest that ended is taken for a hang. */
    private static final int HANG_FACTOR = 5;

    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(200);
    private static final int MODEL_STARTS = 8;
    private static final int TINY_BOARDS = 1500;

    private final History history;
    private final Judge judge;
    private final Verdict verdict;
    private final Shrinker shrinker;
    private long runsLeft = MOST_RUNS;

    Counterexamples(History history, Judge judge, Verdict verdict) {
        this.history = history;
        this.judge = judge;
        this.verdict = verdict;
        shrinker = new Shrinker(judge.moves());
    }

    /** Those that have been run. */
    List<Board> simplestFirst() {
        return history.runs().keySet().stream()
                .filter(board -> fails(board, history.of(board)))
                .sorted(shrinker.simplestFirst)
                .toList();
    }

    private boolean fails(Board board, Run run) {
        return judge.verdict(board, run) == verdict;
    }

    /** Asks the program itself about each step. */
    Board shrinkByRunning(Duration timeLimit) {
        Board start = simplestFirst().get(0);
        Duration brief = briefLimit(start, timeLimit);
        if (verdict != Verdict.TOO_SLOW) {
            return shrinker.shrink(start, steps -> ask(steps, brief));
        }
        // A program that is merely slow would make every step wait, and be no easier to study on a smaller board.
        if (brief.compareTo(timeLimit.dividedBy(2)) > 0 || start.size() > Investigation.SMALL_SIZE) {
            return start;
        }
        Board simplest = shrinker.shrink(start, steps -> ask(steps, brief));
        return simplest.equals(start) || fails(simplest, history.again(simplest)) ? simplest : start;
    }

    private Duration briefLimit(Board start, Duration timeLimit) {
        OptionalLong slowest = history.runs().entrySet().stream()
                .filter(run -> run.getKey().size() <= Math.max(Investigation.SMALL_SIZE, start.size())
                        && run.getValue().ending() == Run.Ending.EXITED)
                .mapToLong(run -> run.getValue().millis())
                .max();
        Duration brief = SHORTEST_LIMIT.plusMillis(HANG_FACTOR * slowest.orElse(timeLimit.toMillis()));
        return verdict == Verdict.TOO_SLOW && brief.compareTo(timeLimit) < 0 ? brief : timeLimit;
    }

    private Optional<Board> ask(List<Board> steps, Duration limit) {
        if (runsLeft <= 0) {
            return Optional.empty();
        }
        Set<Board> known = new HashSet<>(history.runs().keySet());
        return history.findFirst(steps, limit, (board, run) -> {
                    runsLeft -= known.contains(board) ? 0 : costOf(board, run);
                    return fails(board, run) || runsLeft <= 0;
                })
                .filter(board -> fails(board, history.of(board)));
    }

    /** At five moves the clock has no say, so that every machine gives the same board. */
    private long costOf(Board board, Run run) {
        long slowness = judge.moves() > Contest.MOVES ? run.millis() / MILLIS_PER_EXTRA_COST : 0;
        return run.ending() == Run.Ending.EXITED ? 1 + board.size() / SIZE_PER_EXTRA_COST + slowness : STOPPED_RUN_COST;
    }

    /** A model answers a thousand times sooner, so it can afford several starts, and a hunt among tiny boards. */
    Board shrinkByModel(Model model, Generator generator) {
        // The program may handle a single cell apart from its search, which the model does not.
        Predicate<Board> fails = board ->
                board.size() > 1 && new Predictions(board, judge.moves()).answerOf(model) != judge.expected(board);
        List<Board> starts =
                new ArrayList<>(simplestFirst().stream().limit(MODEL_STARTS).toList());
        for (int i = 0; i < TINY_BOARDS && starts.size() < 2 * MODEL_STARTS; i++) {
            Board tiny = generator.random(i % 8 == 0 ? 2 : 3, 0.5 + i % 3 * 0.25, 1, 2 + i % 5);
            if (fails.test(tiny)) {
                starts.add(tiny);
            }
        }
        return starts.stream()
                .map(start -> shrinker.shrink(
                        start, steps -> steps.stream().filter(fails).findFirst()))
                .min(shrinker.simplestFirst)
                .orElseThrow();
    }
}
