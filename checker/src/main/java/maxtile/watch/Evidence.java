package maxtile.watch;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
        movers = guesses.stream().filter(Steps::arePlainlyMoves).toList();
        Map<Trace, BitSet> inCorrectMoves = new HashMap<>();
        movers.stream()
                .filter(mover -> mover.kind() == Site.Kind.CALL)
                .flatMap(mover -> mover.all().stream())
                .filter(Step::mergesCorrectly)
                .map(Step::span)
                .forEach(span -> inCorrectMoves
                        .computeIfAbsent(span.trace(), trace -> new BitSet())
                        .set(span.from() + 1, span.to()));
        whole = guesses.stream()
                .filter(guess -> guess.whole()
                        && (guess.kind() != Site.Kind.LOOP || guess.correctShare() >= FEWEST_CORRECT_PASSES))
                .filter(guess -> guess.all().stream()
                        .filter(Step::isWrong)
                        .map(Step::span)
                        .noneMatch(span -> isInside(span, inCorrectMoves.get(span.trace()))))
                .toList();
    }

    /** What goes on inside a correct move is a part of one, however wrong it would be as a whole. */
    private static boolean isInside(Span span, @Nullable BitSet events) {
        return events != null && events.nextClearBit(span.from()) > span.to();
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
            // Only a step that spans all the turning there and back can show that a board is left turned.
            Optional<Steps> widest =
                    movers.stream().filter(Steps::whole).max(Comparator.comparingDouble(Steps::meanLength));
            return idleDirection().or(() -> widest.flatMap(moves -> new TurnedMoves(moves).observe()));
        }
        return whole.stream()
                .map(guess -> Map.entry(guess, credibility(guess)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .flatMap(best -> {
                    Strays strays = new Strays(traces, best, movers);
                    return strays.explainAll()
                            ? Optional.empty()
                            : new WrongMoves(traces, best, strays::includes).observe();
                });
    }

    private static double credibility(Steps guess) {
        // A variable that lags behind the board gives correct steps too, but not where their direction was chosen.
        Directions directions = new Directions(
                guess.all().stream().filter(step -> step.before().isLegal()).toList());
        return guess.correctShare()
                + directions.identified.size() * MARGIN / 2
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
        // If the recursion is correct on one variable, another that disagrees is no board in play: a visited list, say.
        if (movers.stream().anyMatch(mover -> mover.whole() && mover.kind() == Site.Kind.RECURSION)) {
            return Optional.empty();
        }
        boolean movesAreKnown = movers.stream().anyMatch(Steps::whole);
        return whole.stream()
                .filter(guess -> guess.kind() == Site.Kind.RECURSION || !movesAreKnown)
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
