package maxtile.watch;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.solver.Solution;

/** Says where a program parts from the answer on one board, when no move of it is known to be wrong. */
record SearchFaults(Trace trace, List<Step> moves, Solution solution, int limit) {
    Optional<Sighting> find(long printed) {
        Ways ways = new Ways(trace.input, trace.shapes);
        if (printed > solution.best()) {
            return extraMove(ways, printed);
        }
        boolean areRight = moves.stream().noneMatch(Step::isWrong);
        return Stream.concat(
                        Stream.of(trace.input),
                        moves.stream().filter(Step::isCorrect).map(Step::after))
                .filter(grid -> areRight && grid.largest() == solution.best())
                .flatMap(grid -> ways.upright(grid, limit).stream())
                .min(Comparator.comparingInt(board -> ways.to(board).size()))
                .<Sighting>map(board -> new Sighting.MissedScore(ways.to(board), board))
                .or(this::missedMove);
    }

    /** No play within the limit beats the answer, so the move that does is one too many. */
    private Optional<Sighting> extraMove(Ways ways, long printed) {
        if (moves.stream().anyMatch(Step::isWrong)
                || moves.stream().noneMatch(step -> step.after().largest() == printed)) {
            return Optional.empty();
        }
        return moves.stream()
                .filter(step -> step.after().largest() > solution.best()
                        && step.before().largest() <= solution.best())
                .flatMap(step -> ways.upright(step.before(), Integer.MAX_VALUE).stream()
                        .flatMap(board -> Grid.DIRECTIONS.stream()
                                .filter(move ->
                                        board.move(move).shape() == step.after().shape())
                                .<Sighting>map(move -> new Sighting.ExtraMove(ways.to(board), board, move))))
                .min(Comparator.comparingInt(seen -> seen.way().size()));
    }

    /** The first board on the winning way that no variable ever held, turned in any way, and the move to it. */
    private Optional<Sighting> missedMove() {
        boolean heldTheAnswer = trace.shapes.stream().anyMatch(grid -> grid.largest() == solution.best());
        Grid board = trace.input;
        for (int played = 0; played < solution.moves().size() && trace.complete && !heldTheAnswer; played++) {
            Direction move = solution.moves().get(played);
            if (!trace.shapes.contains(board.move(move).shape())) {
                return Optional.of(new Sighting.MissedMove(solution.moves().subList(0, played), board, move));
            }
            board = board.move(move);
        }
        return Optional.empty();
    }
}
