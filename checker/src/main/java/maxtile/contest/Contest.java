package maxtile.contest;

import java.util.Arrays;
import maxtile.board.Board;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

/** The boards that the contest allows, and their answers. */
public final class Contest {
    public static final int MOVES = 5;
    public static final int MAX_SIZE = 20;
    public static final int MAX_TILE = 1024;
    public static final int MEMORY_MEGABYTES = 512;

    private static final Solver SOLVER = new Solver().withThreads(1);

    private Contest() {}

    /** The right answer with a shortest list of moves. Throws {@link Stopped} sooner than give an unproven one. */
    public static Solution solve(Board board, int moves) {
        Solution solution = SOLVER.solve(board, moves);
        if (!solution.proven() || !solution.shortest()) {
            throw new Stopped();
        }
        return solution;
    }

    public static boolean allows(Board board) {
        return board.size() <= MAX_SIZE
                && board.largestTile() > 0
                && Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).allMatch(Contest::allowsCell);
    }

    public static boolean allowsCell(long value) {
        return value == 0 || (value >= 2 && value <= MAX_TILE && Long.bitCount(value) == 1);
    }
}
