package maxtile.watch;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.solver.Solution;

/** Says where the search of a program whose moves are correct parts from the answer, on one board. */
record SearchFaults(Trace trace, List<Step> moves, Solution solution) {
    Optional<Observation> observe(long printed) {
        if (printed > solution.best()) {
            return extraMove();
        }
        Optional<Grid> winner = Stream.concat(
                        Stream.of(trace.input), moves.stream().map(Step::after))
                .filter(grid -> grid.largest() == solution.best())
                .findFirst();
        return winner.isPresent()
                ? Optional.of(new Observation(
                        Observation.Kind.MISSED_SCORE, null, null, null, null, winner.get(), null, List.of()))
                : missedMove();
    }

    /** No play within the limit beats the answer, so the move that does is one too many. */
    private Optional<Observation> extraMove() {
        return moves.stream()
                .filter(step -> step.after().largest() > solution.best()
                        && step.before().largest() <= solution.best())
                .findFirst()
                .map(step -> {
                    Direction direction = Grid.DIRECTIONS.stream()
                            .filter(move -> step.before().move(move).shape()
                                    == step.after().shape())
                            .min(Comparator.comparing(move -> step.before().move(move) != step.after()))
                            .orElseThrow();
                    return new Observation(
                            Observation.Kind.EXTRA_MOVE,
                            step.before(),
                            null,
                            direction,
                            null,
                            step.before().move(direction),
                            null,
                            List.of());
                });
    }

    /** The first board on the winning way that no variable ever held, turned in any way, and the move to it. */
    private Optional<Observation> missedMove() {
        Observation missed = null;
        Grid board = trace.input;
        for (Direction move : solution.moves()) {
            Grid next = board.move(move);
            if (missed == null && !trace.shapes.contains(next.shape())) {
                missed = new Observation(Observation.Kind.MISSED_MOVE, board, null, move, next, null, null, List.of());
            }
            board = next;
        }
        return trace.complete && !trace.shapes.contains(board.shape()) ? Optional.ofNullable(missed) : Optional.empty();
    }
}
