package maxtile.watch;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.board.Direction;

/** What a program was seen to do wrong. Each starts from a board that correct moves make of the counterexample. */
public record Sighting(
        Kind kind, List<Direction> way, Board before, Optional<Direction> direction, Optional<Grid> made) {
    public enum Kind {
        /** It made a board that this direction does not give. Both are upright, even if the program turns its board. */
        WRONG_MOVE,

        /** It began a move from a board that no move had made, and the one before is the likest that one had. */
        CHANGED_BOARD,

        /** It never made what this move gives, which is on the way to the answer. */
        MISSED_MOVE,

        /** It played this move, which makes a larger tile than the limit allows. */
        EXTRA_MOVE,

        /** It made this board, which holds the answer, and printed less. */
        MISSED_SCORE;

        /** The name in JSON, and of its texts. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** What the rules make of the board in that direction. */
    public Optional<Board> correct() {
        return direction.map(before::move);
    }
}
