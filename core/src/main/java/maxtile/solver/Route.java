package maxtile.solver;

import java.util.ArrayList;
import java.util.List;
import maxtile.board.Direction;

/**
 * Translates the search's steps, which know only heads and tails, into directions on the real board.
 *
 * <p>A step is one byte: the turn taken in the high bits, and the walls that it left open in the low ones. Step 0 says
 * only whether the search started from the rows or from the columns.
 */
final class Route {
    private Route() {}

    static byte start(boolean columns) {
        return (byte) (columns ? 1 : 0);
    }

    static byte step(int turn, int walls) {
        return (byte) (turn << Turn.BITS | walls);
    }

    /** The moves for steps 1 to {@code depth}. */
    static List<Direction> directions(byte[] steps, int depth) {
        boolean columns = steps[0] == start(true);
        Direction head = columns ? Direction.UP : Direction.LEFT;
        Direction firstLine = columns ? Direction.LEFT : Direction.UP;
        List<Direction> moves = new ArrayList<>(depth);
        for (int i = 1; i <= depth; i++) {
            int turn = steps[i] >>> Turn.BITS;
            if (turn != Turn.ALONG) {
                // Only now is it settled which of its two walls the move before went to.
                Direction wall = turn == Turn.HEAD ? head : head.opposite();
                moves.set(i - 2, wall);
                head = firstLine;
                firstLine = wall;
            }
            moves.add((steps[i] & Turn.HEAD) != 0 ? head : head.opposite());
        }
        return moves;
    }
}
