package maxtile.check;

import java.util.Arrays;
import maxtile.board.Board;

/** The boards that the contest allows. */
public final class Contest {
    public static final int MOVES = 5;
    static final int MAX_SIZE = 20;
    static final int MAX_TILE = 1024;

    private Contest() {}

    public static boolean allows(Board board) {
        return board.size() <= MAX_SIZE
                && board.largestTile() > 0
                && Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).allMatch(Contest::allowsCell);
    }

    static boolean allowsCell(long value) {
        return value == 0 || (value >= 2 && value <= MAX_TILE && Long.bitCount(value) == 1);
    }
}
