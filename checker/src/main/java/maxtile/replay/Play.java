package maxtile.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;

/**
 * Moves, and the grids before and after them, so there is one grid more than there are moves. A mistaken play need not
 * follow the rules, and its last grid need not be a legal board.
 */
public record Play(String caption, List<Direction> moves, List<long[][]> grids) {
    /** Plays the moves by the rules. */
    public static Play of(Board start, List<Direction> moves) {
        List<Board> boards = new ArrayList<>(List.of(start));
        for (Direction move : moves) {
            boards.add(boards.get(boards.size() - 1).move(move));
        }
        return through(moves, boards);
    }

    public static Play through(List<Direction> moves, List<Board> boards) {
        return new Play("", moves, boards.stream().map(Board::toArray).toList());
    }

    /** TeaVM's deepEquals does not look inside arrays of numbers. */
    public static boolean areEqual(long[][] grid, long[][] other) {
        return IntStream.range(0, grid.length).allMatch(row -> Arrays.equals(grid[row], other[row]));
    }

    public Play captioned(String text) {
        return new Play(text, moves, grids);
    }

    /** The board after so many moves. */
    public Board board(int step) {
        return Board.of(grids.get(step));
    }

    public Board end() {
        return board(moves.size());
    }
}
