package maxtile.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;

/**
 * Boards of nearly all 2s, on which the largest tile doubles many times running. Each catches a search whose bound
 * allows for less than that. Only programs of more than five moves have bounds.
 */
final class BoundBoards {
    private static final int TRIES = 400;
    private static final int MOST_POSITIONS = 4000;

    /** What wrong bounds take the largest tile to be multiplied by, at the most, in so many moves. */
    private static final List<IntUnaryOperator> BOUNDS = List.of(
            left -> left + 1,
            left -> 2 * left,
            left -> 4 * left,
            left -> 5 * left,
            left -> left * left + 1,
            left -> 1 << Math.min(left, 4),
            left -> 1 << Math.min(left, 5),
            left -> 1 << ((2 * left + 2) / 3),
            left -> 1 << ((left + 1) / 2));

    private static final List<List<Direction>> ORDERS = List.of(
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT),
            List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT));

    private final IntUnaryOperator bound;
    private final List<Direction> order;
    private long best;
    private int positions;

    private BoundBoards(IntUnaryOperator bound, List<Direction> order) {
        this.bound = bound;
        this.order = order;
    }

    static void addAll(Generator generator, int moves, BiConsumer<String, Board> suite) {
        List<Board> chosen = new ArrayList<>();
        for (IntUnaryOperator bound : moves > Contest.MOVES ? BOUNDS : List.<IntUnaryOperator>of()) {
            Stream.concat(
                            List.copyOf(chosen).stream(),
                            IntStream.range(0, TRIES).mapToObj(i -> generator.mostlyTwos(6 + i % 15)))
                    .filter(board ->
                            ORDERS.stream().allMatch(order -> new BoundBoards(bound, order).fails(board, moves)))
                    .findFirst()
                    .ifPresent(chosen::add);
        }
        for (Board board : chosen) {
            suite.accept("doubles-from-twos", board);
            suite.accept("doubles-from-twos", Symmetry.TRANSPOSED.of(board));
        }
    }

    private boolean fails(Board board, int moves) {
        long answer = Contest.solve(board, moves).best();
        search(board, moves, answer);
        return best < answer && positions <= MOST_POSITIONS;
    }

    private void search(Board board, int left, long answer) {
        best = Math.max(best, board.largestTile());
        for (Direction move : order) {
            if (left == 0
                    || best == answer
                    || board.largestTile() * bound.applyAsInt(left) <= best
                    || ++positions > MOST_POSITIONS) {
                return;
            }
            Board next = board.move(move);
            if (!next.equals(board)) {
                search(next, left - 1, answer);
            }
        }
    }
}
