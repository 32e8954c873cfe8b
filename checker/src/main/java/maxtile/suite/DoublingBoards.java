package maxtile.suite;

import java.util.Arrays;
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
    private static final int TRIES = 3000;
    private static final int BOARDS = 2;

    /** Each further doubling takes twice the tiles, and a board that large is slow to run. */
    private static final int MOST_DOUBLINGS = 4;

    private DoublingBoards() {}

    static void addAll(Generator generator, int moves, BiConsumer<String, Board> suite) {
        if (moves > 2 && moves <= Contest.MOVES) {
            addBlock(generator, moves, suite);
        }
        int found = 0;
        for (int doublings = Math.min(moves - 1, MOST_DOUBLINGS); doublings > 0 && found < BOARDS; doublings--) {
            for (int i = 0; i < TRIES && found < BOARDS; i++) {
                // The more moves come before the doublings, the more kinds of tile it takes to keep them from starting.
                int kinds = Math.min(2 + (moves - doublings) / 2 + i % 3, Generator.TOP_EXPONENT) - 1;
                Board board = generator.random(4 + i / 3 % 3, 1, 1, kinds);
                if (needsDoublings(board, moves, doublings)) {
                    suite.accept("doubles-" + doublings + "-times", board);
                    suite.accept("doubles-" + doublings + "-times", Symmetry.TRANSPOSED.of(board));
                    found++;
                }
            }
        }
    }

    /** Chance seldom gives so many doublings, so this plants enough equal tiles for one on every move. */
    private static void addBlock(Generator generator, int moves, BiConsumer<String, Board> suite) {
        int size = 1 << (moves / 2 + 1);
        for (int i = 0; i < TRIES; i++) {
            long[][] rows = generator.random(size, 0.15, 1, 3).toArray();
            for (long[] row : rows) {
                Arrays.fill(row, 1, 1 + (1 << moves) / size, 16);
            }
            Board board = Board.of(rows);
            if (needsDoublings(board, moves, moves - 1)) {
                suite.accept("doubles-on-every-move", board);
                suite.accept("doubles-on-every-move", Symmetry.TRANSPOSED.of(board));
                return;
            }
        }
    }

    static boolean needsDoublings(Board board, int moves, int doublings) {
        long answer = Contest.solve(board, moves).best();
        return answer >> doublings >= board.largestTile()
                && Contest.solve(board.move(Direction.LEFT), moves - 1).best() == answer / 2
                && Contest.solve(board.move(Direction.RIGHT), moves - 1).best() == answer / 2
                && !winsWithSlack(board, moves, doublings, answer);
    }

    /** Whether some winning play need not double on each of its last so many moves. */
    private static boolean winsWithSlack(Board board, int moves, int doublings, long answer) {
        if (Contest.solve(board, moves).best() < answer) {
            return false;
        }
        return board.largestTile() > answer >> doublings
                || (moves > doublings
                        && Arrays.stream(Direction.values())
                                .anyMatch(move -> winsWithSlack(board.move(move), moves - 1, doublings, answer)));
    }
}
