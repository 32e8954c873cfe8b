package maxtile.watch;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import maxtile.board.Direction;

/**
 * Finds a direction that is played as another one and then mirrored, as when a row is reversed only once. Each such
 * step looks correct, since programs may leave their board turned. It is wrong if the other moves stay upright, and
 * these do not give what the directions that are left over would.
 */
record TurnedMoves(Steps moves) {
    private static final int FEWEST_WITNESSES = 8;

    /** Two sound directions make half the steps upright. A program that never turns its board back has a quarter. */
    private static final double FEWEST_UPRIGHT = 0.4;

    Optional<Observation> observe() {
        List<Step> changing = moves.all().stream()
                .filter(step -> step.changes() && step.isCorrect())
                .toList();
        List<Step> upright =
                changing.stream().filter(step -> !uprightAs(step).isEmpty()).toList();
        List<Direction> missing = Grid.DIRECTIONS.stream()
                .filter(move -> upright.stream()
                                        .filter(step -> uprightAs(step).equals(List.of(move)))
                                        .count()
                                * FEWEST_WITNESSES
                                * 2
                        < upright.size())
                .toList();
        List<Step> wrong = changing.stream()
                .filter(step -> uprightAs(step).isEmpty()
                        && missing.stream()
                                .noneMatch(move -> step.before().move(move).shape()
                                        == step.after().shape()))
                .toList();
        if (upright.size() < FEWEST_UPRIGHT * changing.size()
                || missing.isEmpty()
                || missing.size() > 2
                || wrong.size() < FEWEST_WITNESSES
                || 2 * wrong.size() < changing.size() - upright.size()) {
            return Optional.empty();
        }
        Step step = wrong.stream()
                .min(Comparator.comparing(Step::before, Grid.SIMPLEST_FIRST))
                .orElseThrow();
        Direction meant = missing.stream()
                .min(Comparator.comparingInt(move -> step.after().backflow(step.before(), move)))
                .orElseThrow();
        Grid correct = step.before().move(meant);
        Place place =
                new Suspects(List.of(), upright).blame(step, correct, wrong).orElse(null);
        return Optional.of(new Observation(
                Observation.Kind.WRONG_MOVE, step.before(), null, meant, correct, step.after(), place, List.of()));
    }

    private static List<Direction> uprightAs(Step step) {
        return Grid.DIRECTIONS.stream()
                .filter(move -> step.before().move(move) == step.after())
                .toList();
    }
}
