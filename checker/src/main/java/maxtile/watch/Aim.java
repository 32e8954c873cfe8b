package maxtile.watch;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;

/** Which direction a wrong step was meant as, and its result turned back to lie as the board before does. */
record Aim(Direction direction, Grid after) {
    /** A direction, and how the program leaves the board turned after it. */
    private record Habit(Direction direction, Symmetry turn) {
        boolean fits(Step step) {
            return step.before().move(direction).image(turn) == step.after();
        }
    }

    /** Each costs a pass over all the steps. */
    private static final int MOST_WITNESSES = 40;

    private static final Board CENTRE = Board.of(new int[][] {{0, 0, 0}, {0, 2, 0}, {0, 0, 0}});

    /** Both are as seen on the given image of the step's board. Empty if the runs do not show it. */
    static Optional<Aim> of(Step step, Reading reading, Grid board) {
        Symmetry turn = Ways.turn(step.before(), board);
        return byHabit(step, reading)
                .or(() -> byElimination(step, reading))
                .or(() -> byOtherBoards(step, reading))
                .map(aim -> aim.turned(turn));
    }

    private Aim turned(Symmetry turn) {
        Direction image = Grid.DIRECTIONS.stream()
                .filter(move -> CENTRE.move(move).equals(turn.of(CENTRE.move(direction))))
                .findFirst()
                .orElseThrow();
        return new Aim(image, after.image(turn));
    }

    /** The steps at the same place in the search are mostly correct, and all that are play one direction. */
    private static Optional<Aim> byHabit(Step step, Reading reading) {
        List<Step> peers = reading.steps.stream()
                .filter(other -> other.changes()
                        && other.before().isLegal()
                        && other.span().isAtSamePlaceAs(step.span()))
                .toList();
        List<Step> correct = peers.stream().filter(Step::isCorrect).toList();
        List<Habit> habits = Grid.SYMMETRIES.stream()
                .flatMap(turn -> Grid.DIRECTIONS.stream().map(move -> new Habit(move, turn)))
                .filter(habit -> correct.stream().allMatch(habit::fits))
                .toList();
        if (habits.size() != 1 || 2 * correct.size() <= peers.size()) {
            return Optional.empty();
        }
        Habit habit = habits.get(0);
        // If that direction is played correctly from here too, this one only resembles it.
        return Optional.of(new Aim(habit.direction, step.after().image(habit.turn.inverse())))
                .filter(aim -> !reading.staysUpright || missing(step, reading).contains(aim.direction));
    }

    /** The directions whose correct result the program never made from this step's board. */
    private static List<Direction> missing(Step step, Reading reading) {
        UnaryOperator<Grid> alike = reading.staysUpright ? grid -> grid : Grid::shape;
        Set<Grid> made = reading.steps.stream()
                .filter(other -> alike.apply(other.before()) == alike.apply(step.before()))
                .map(other -> alike.apply(other.after()))
                .collect(Collectors.toSet());
        return Grid.DIRECTIONS.stream()
                .filter(move -> !made.contains(alike.apply(step.before().move(move))))
                .toList();
    }

    /**
     * Of the missing directions, the one that the tiles went in. A search may skip a move that changes nothing, and a
     * recording that was cut off lacks some, so those are believed only if the tiles went no other way.
     */
    private static Optional<Aim> byElimination(Step step, Reading reading) {
        Grid before = step.before();
        // Two directions that change nothing give one result, so either may be wrong though neither is missing.
        boolean mayBeIdle = idle(step).findAny().isPresent();
        return (reading.endsUpright
                        ? Stream.of(step.after())
                        : Grid.SYMMETRIES.stream().map(step.after()::image))
                .flatMap(after -> missing(step, reading).stream().map(move -> new Aim(move, after)))
                .filter(aim -> aim.wentOnlyItsWay(before)
                        || (step.span().trace().complete && !mayBeIdle && before.move(aim.direction) != before))
                .min(Comparator.comparingInt((Aim aim) -> aim.after.backflow(before, aim.direction))
                        .thenComparingInt(aim -> aim.after.distance(before.move(aim.direction))));
    }

    /**
     * A direction that should change nothing is never missing, since its result is the board itself. It is believed
     * if the tiles went its way, and it is missing on most other boards where they wrongly went that way.
     */
    private static Optional<Aim> byOtherBoards(Step step, Reading reading) {
        return idle(step).filter(aim -> isSpoiled(aim.direction, reading)).findFirst();
    }

    /** The way that the tiles went, if by the rules they should have stayed. */
    private static Stream<Aim> idle(Step step) {
        return Grid.DIRECTIONS.stream()
                .filter(move -> step.before().move(move) == step.before())
                .map(move -> new Aim(move, step.after()))
                .filter(aim -> aim.wentOnlyItsWay(step.before()));
    }

    private static boolean isSpoiled(Direction move, Reading reading) {
        List<Step> alike = reading.steps.stream()
                .filter(other -> other.isWrong()
                        && other.before().move(move) != other.before()
                        && new Aim(move, other.after()).wentOnlyItsWay(other.before()))
                .limit(MOST_WITNESSES)
                .toList();
        return 2
                        * alike.stream()
                                .filter(other -> missing(other, reading).contains(move))
                                .count()
                > alike.size();
    }

    private boolean wentOnlyItsWay(Grid before) {
        return Grid.DIRECTIONS.stream().allMatch(move -> (after.backflow(before, move) == 0) == (move == direction));
    }
}
