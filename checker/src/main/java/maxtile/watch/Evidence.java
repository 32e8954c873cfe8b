package maxtile.watch;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a set of traces shows of a program's moves and of its search. */
final class Evidence {
    /** A loop's passes are less surely moves than calls are, so more of them must be correct. */
    private static final double FEWEST_CORRECT_PASSES = 0.2;

    /** How much more often a kind of site must be correct to be preferred to the kind before it. */
    private static final double MARGIN = 0.1;

    private final List<Trace> traces;
    private final List<Steps> whole;
    private final List<Steps> movers;

    Evidence(List<Trace> traces, int moves) {
        this.traces = traces;
        List<Steps> guesses = Steps.guess(traces, moves);
        whole = guesses.stream()
                .filter(guess -> guess.whole()
                        && (guess.kind() != Site.Kind.LOOP || guess.correctShare() >= FEWEST_CORRECT_PASSES))
                .toList();
        movers = guesses.stream().filter(Steps::arePlainlyMoves).toList();
    }

    boolean sawTheBoard() {
        return traces.stream().anyMatch(trace -> trace.shapes.contains(trace.input.shape()));
    }

    boolean sawCorrectMoves() {
        return !movers.isEmpty();
    }

    Optional<Observation> wrongMove() {
        // If one account of the run has every move correct, the others are mistaken.
        if (movers.stream().anyMatch(Steps::whole)) {
            return idleDirection();
        }
        return whole.stream()
                .max(Comparator.comparingDouble(Evidence::credibility))
                .flatMap(best -> {
                    Strays strays = new Strays(traces, best, movers);
                    return strays.explainAll()
                            ? Optional.empty()
                            : new WrongMoves(traces, best, strays::includes).observe();
                });
    }

    private static double credibility(Steps guess) {
        return guess.correctShare()
                - switch (guess.kind()) {
                    case CALL -> 0;
                    case RECURSION -> MARGIN;
                    case LOOP -> 2 * MARGIN;
                };
    }

    /** A step that changes nothing may be no move at all. It is one if a direction is missing, and it made no board. */
    private Optional<Observation> idleDirection() {
        for (Steps guess : movers) {
            if (guess.whole()
                    && guess.kind() != Site.Kind.LOOP
                    && guess.all().stream().anyMatch(Evidence::doesNothing)) {
                WrongMoves moves = new WrongMoves(traces, guess, step -> !step.isCorrect() && !doesNothing(step));
                if (moves.lacksDirection()) {
                    return moves.observe();
                }
            }
        }
        return Optional.empty();
    }

    private static boolean doesNothing(Step step) {
        Span span = step.span();
        return step.before() == step.after()
                && step.before().isLegal()
                && !step.isCorrect()
                && IntStream.range(span.from() + 1, span.to()).noneMatch(event -> madeMove(step, event));
    }

    private static boolean madeMove(Step step, int event) {
        Trace trace = step.span().trace();
        Call call = trace.call(event);
        return call.end == event
                && trace.grids(event).stream()
                        .anyMatch(grid -> step.before().leadsTo(grid)
                                && !trace.grids(call.start).contains(grid));
    }

    /** A step that should have started from a restored board. */
    Optional<Observation> stray() {
        return whole.stream()
                .filter(guess -> guess.kind() == Site.Kind.RECURSION)
                .map(guess -> new Strays(traces, guess, movers))
                .filter(Strays::explainAll)
                .findFirst()
                .flatMap(Strays::observe);
    }

    /** The correct moves that were seen in one trace. */
    List<Step> movesIn(Trace trace) {
        return movers.stream()
                .flatMap(mover -> mover.all().stream())
                .filter(step -> step.span().trace() == trace && step.changes() && step.isCorrect())
                .toList();
    }
}
