package maxtile.replay;

import java.util.ArrayList;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;

/**
 * Moves, and the boards before and after them, so there is one board more than there are moves. A mistaken play's
 * boards need not follow the rules.
 */
public record Play(String caption, List<Direction> moves, List<Board> boards) {
    /** Plays the moves by the rules. */
    public static Play of(Board start, List<Direction> moves) {
        List<Board> boards = new ArrayList<>(List.of(start));
        for (Direction move : moves) {
            boards.add(boards.get(boards.size() - 1).move(move));
        }
        return new Play("", moves, boards);
    }

    public Play captioned(String text) {
        return new Play(text, moves, boards);
    }

    public Board end() {
        return boards.get(moves.size());
    }
}
