package maxtile.suite;

import java.util.function.BiConsumer;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;

/**
 * Boards that catch any bound which allows less than a doubling on each move left. On them the largest tile must double
 * on each of the last moves, and the first moves on one axis reach only half the answer. A program that tries that axis
 * first has a lesser answer in hand when it comes to the winning branch, and so cuts it.
 */
final class DoublingBoards {
    private static final int TRIES = 1500;

    /** Each further doubling takes twice the tiles, and a board that large is slow to run. */
    private static final int MOST_DOUBLINGS = 4;

    private DoublingBoards() {}

    static void addAll(Generator generator, int moves, BiConsumer<String, Board> suite) {
        for (int doublings = Math.min(moves - 1, MOST_DOUBLINGS); doublings > 0; doublings--) {
            for (int i = 0; i < TRIES; i++) {
                // The more moves come before the doublings, the more kinds of tile it takes to keep them from starting.
                int kinds = 1 + moves - doublings + i % 2;
                Board board =
                        generator.random(4 + i / 2 % (moves / 2 + 1), 1, 1, Math.min(kinds, Generator.TOP_EXPONENT));
                if (needsDoublings(board, moves, doublings)) {
                    suite.accept("doubles-" + doublings + "-times", board);
                    suite.accept("doubles-" + doublings + "-times", Symmetry.TRANSPOSED.of(board));
                    return;
                }
            }
        }
    }

    private static boolean needsDoublings(Board board, int moves, int doublings) {
        long answer = Contest.solve(board, moves - doublings).best() << doublings;
        return Contest.solve(board.move(Direction.LEFT), moves - 1).best() == answer / 2
                && Contest.solve(board.move(Direction.RIGHT), moves - 1).best() == answer / 2
                && Contest.solve(board, moves).best() == answer;
    }
}
