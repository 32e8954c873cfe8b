package maxtile.watch;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import maxtile.contest.Symmetry;

/** Finds the wrong step that a failure comes from, and says whether the move or what came before it is at fault. */
final class MoveFaults {
    /** The shapes of all that the program makes when a board is its input. Empty if it was not seen to its end. */
    interface FirstMoves {
        Optional<Set<Grid>> from(Grid board);
    }

    /** Looking into a step costs a pass over all the others. */
    private static final int MOST_STEPS_STUDIED = 40;

    private final Readings readings;
    private final Reading reading;
    private final Trace trace;
    private final Ways ways;
    private final int moves;
    private final List<Step> steps;

    MoveFaults(Readings readings, Reading reading, Trace trace, int moves) {
        this.readings = readings;
        this.reading = reading;
        this.trace = trace;
        this.moves = moves;
        ways = new Ways(trace.input, trace.shapes);
        steps = reading.in(trace);
    }

    /** The leads are the boards whose steps explain the answer best, and those come first. */
    Optional<Sighting> find(List<Grid> leads, FirstMoves firstMoves) {
        Set<List<Grid>> seen = new HashSet<>();
        List<Step> wrong = steps.stream()
                .filter(step ->
                        step.isWrong() && ways.upright(step.before(), moves - 1).isPresent())
                // A program that never turns its board may treat a mirror image otherwise.
                .filter(step -> !reading.staysUpright || board(step) == step.before())
                .filter(step -> seen.add(List.of(step.before(), step.after())))
                .sorted(Comparator.comparing(
                                (Step step) -> !leads.contains(step.after().shape()))
                        .thenComparing(step -> !leads.contains(step.before().shape()))
                        .thenComparing(step -> ways.to(board(step)).size()))
                .limit(MOST_STEPS_STUDIED)
                .toList();
        List<Step> unexcused =
                wrong.stream().filter(step -> start(step).isEmpty()).toList();
        // After a wrong start, a step of the recursion shows two faults at once, unless it is the first of its call.
        boolean startsAreSound = unexcused.size() == wrong.size() || reading.kind != Section.Kind.RECURSION;
        List<Step> accused = unexcused.stream()
                .filter(step ->
                        (startsAreSound && startedAsDue(step)) || step.span().ordinal() == 0)
                .toList();
        return accuse(accused, firstMoves).or(() -> wrongStart(wrong, unexcused.isEmpty()));
    }

    private Grid board(Step step) {
        return ways.upright(step.before(), moves - 1).orElseThrow();
    }

    /** Between two calls of a recursion the board is put back. It was, if the result's own variable then held it. */
    private boolean startedAsDue(Step step) {
        Span span = step.span();
        return reading.kind != Section.Kind.RECURSION
                || IntStream.range(span.from(), span.to())
                        .mapToObj(event -> trace.call(event) == trace.call(span.origin())
                                ? trace.grid(event, step.variable())
                                : null)
                        .anyMatch(held ->
                                held != null && held.shape() == step.before().shape());
    }

    /** The other board from which a correct move made this step's result. */
    private Optional<Grid> start(Step step) {
        Optional<Grid> seen = readings.soundMoveIn(step).map(Step::before);
        if (seen.isPresent() || startedAsDue(step)) {
            return seen;
        }
        return Optional.ofNullable(trace.grid(step.span().from() + 1, step.variable()))
                .filter(held -> held.leadsTo(step.after()));
    }

    private Optional<Sighting> wrongStart(List<Step> wrong, boolean explainsAll) {
        return wrong.stream()
                .filter(step -> explainsAll || readings.soundMoveIn(step).isPresent())
                .findFirst()
                .map(step -> {
                    Grid used = start(step).orElseThrow();
                    boolean madeEarlier = used.shape() == trace.input.shape()
                            || readings.movesIn(trace).stream()
                                    .anyMatch(move ->
                                            move.span().to() <= step.span().from()
                                                    && move.isCorrect()
                                                    && move.after().shape() == used.shape());
                    Symmetry turn = Ways.turn(step.before(), board(step));
                    return new Sighting.WrongStart(
                            ways.to(board(step)),
                            board(step),
                            used.image(turn),
                            step.after().image(turn),
                            madeEarlier);
                });
    }

    private Optional<Sighting> accuse(List<Step> accused, FirstMoves firstMoves) {
        for (Step step : accused) {
            Grid board = board(step);
            Optional<Aim> aim = Aim.of(step, reading, board);
            // A move depends on nothing but the board and the direction, so a board has four results at the most.
            boolean variesByHistory = steps.stream()
                            .filter(other -> other.before() == step.before())
                            .map(other -> other.after().shape())
                            .distinct()
                            .count()
                    > Grid.DIRECTIONS.size();
            if (variesByHistory || (aim.isPresent() && isLeftOver(step, firstMoves))) {
                return Optional.of(leftOver(step));
            }
            if (aim.isPresent()) {
                Grid after = aim.get().after();
                boolean isTurned = step.before() != board || step.after() != after;
                return Optional.of(new Sighting.WrongMove(
                        ways.to(board), board, aim.get().direction(), after, isTurned, scene(step)));
            }
        }
        return accused.stream()
                .limit(1)
                .filter(step -> isLeftOver(step, firstMoves))
                .findFirst()
                .map(this::leftOver);
    }

    /** Given as the input, the board does not lead to that result. */
    private boolean isLeftOver(Step step, FirstMoves firstMoves) {
        return step.before() != trace.input
                && firstMoves
                        .from(step.before())
                        .filter(made -> !made.contains(step.after().shape()))
                        .isPresent();
    }

    private Sighting leftOver(Step step) {
        Grid board = board(step);
        return new Sighting.LeftOver(
                ways.to(board), board, step.after().image(Ways.turn(step.before(), board)), scene(step));
    }

    private Sighting.Scene scene(Step step) {
        Span span = step.span();
        Call call = trace.call(reading.kind == Section.Kind.RECURSION ? span.origin() : span.to());
        return new Sighting.Scene(new Place(call.function, 0).function(), span.lines());
    }
}
