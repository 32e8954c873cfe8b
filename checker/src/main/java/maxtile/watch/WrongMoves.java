package maxtile.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;
import maxtile.messages.Message;
import org.jspecify.annotations.Nullable;

/** Makes the case against a program's moves: the simplest wrong step, its direction and line, and the other three. */
final class WrongMoves {
    private static final double MOSTLY_WRONG = 0.25;

    private final Steps steps;
    private final Directions directions;
    private final Suspects suspects;
    private final Map<Direction, List<Step>> wrong = new EnumMap<>(Direction.class);
    private final Map<Direction, Integer> correct = new EnumMap<>(Direction.class);
    private boolean everyWrongStepIsPlaced = true;

    /** Steps that something other than the move explains are left out. */
    WrongMoves(List<Trace> traces, Steps steps, Predicate<Step> excused) {
        this.steps = steps;
        List<Step> legal = steps.all().stream()
                .filter(step -> step.before().isLegal() && !excused.test(step))
                .toList();
        directions = new Directions(legal);
        List<Step> cleared = new ArrayList<>();
        for (Step step : legal) {
            Directions.Intent intent = directions.likeliest(step);
            if (intent.distance(step) == 0) {
                cleared.add(step);
                correct.merge(intent.direction(), directions.shown(step).isPresent() ? 1 : 0, Integer::sum);
            } else if (step.isWrong()
                    || (!step.changes() && directions.shown(step).isPresent())) {
                everyWrongStepIsPlaced &= directions.shown(step).isPresent();
                wrong.computeIfAbsent(intent.direction(), key -> new ArrayList<>())
                        .add(step);
            }
        }
        suspects = new Suspects(traces, cleared);
    }

    /** Whether some direction was never seen to be played correctly. */
    boolean lacksDirection() {
        return directions.identified.size() < Grid.DIRECTIONS.size();
    }

    Optional<Observation> observe() {
        return example(wrong.values().stream().flatMap(List::stream).toList()).map(step -> {
            Directions.Intent intent = directions.likeliest(step);
            Place place = blame(step).orElse(null);
            return new Observation(
                    Observation.Kind.WRONG_MOVE,
                    step.before(),
                    null,
                    intent.direction(),
                    intent.correct(step),
                    intent.upright(step),
                    place,
                    remarks(intent.direction(), place));
        });
    }

    /** The surest step first, and of those the simplest. It shows a board that no move at all gives. */
    private Optional<Step> example(List<Step> among) {
        // Where most steps go wrong, only the first move from the input surely starts from the board before.
        boolean doubtful = steps.correctShare() < MOSTLY_WRONG;
        return among.stream()
                .filter(step -> !step.isCorrect())
                .min(Comparator.comparing((Step step) -> doubtful
                                && steps.kind() == Site.Kind.RECURSION
                                && step.span().ordinal() > 0)
                        .thenComparing(step -> !directions.isClear(step))
                        .thenComparing(
                                step -> doubtful && step.before() != step.span().trace().input)
                        .thenComparing(step -> step.before().size() < 3)
                        .thenComparing(step -> step.before().size())
                        .thenComparing(step -> directions.likeliest(step).turn() != Symmetry.SAME)
                        .thenComparing(Step::before, Grid.SIMPLEST_FIRST));
    }

    private Optional<Place> blame(Step step) {
        Directions.Intent intent = directions.likeliest(step);
        return suspects.blame(
                step,
                intent.correct(step).image(intent.turn()),
                wrong.getOrDefault(intent.direction(), List.of()).stream()
                        .filter(other -> directions.keepCompany(step, other))
                        .toList());
    }

    private List<Message> remarks(Direction shown, @Nullable Place place) {
        List<Message> remarks = new ArrayList<>();
        List<Direction> alike = new ArrayList<>();
        wrong.forEach((direction, own) -> example(own.stream()
                        .filter(step -> directions.shown(step).isPresent())
                        .toList())
                .filter(step -> direction != shown)
                .ifPresent(step -> blame(step)
                        .filter(other -> place == null || other.line() != place.line())
                        .ifPresentOrElse(
                                other -> remarks.add(Message.of("watch.also-elsewhere", direction, other.line())),
                                () -> alike.add(direction))));
        if (!alike.isEmpty()) {
            remarks.add(0, Message.of("watch.also", alike));
        }
        List<Direction> faultless = correct.keySet().stream()
                .filter(direction -> !wrong.containsKey(direction) && correct.getOrDefault(direction, 0) > 0)
                .toList();
        if (!faultless.isEmpty() && everyWrongStepIsPlaced) {
            remarks.add(Message.of(
                    "watch.correct",
                    faultless,
                    faultless.stream()
                            .mapToInt(direction -> correct.getOrDefault(direction, 0))
                            .sum()));
        }
        return remarks;
    }
}
