package maxtile.watch;

import java.util.List;
import java.util.Locale;
import maxtile.board.Direction;
import maxtile.messages.Message;
import org.jspecify.annotations.Nullable;

/**
 * What a program was seen to do wrong. A part that does not apply to the kind is null. The start is the board that a
 * move was played from, where that is not the board before.
 */
public record Observation(
        Kind kind,
        @Nullable Grid before,
        @Nullable Grid start,
        @Nullable Direction direction,
        @Nullable Grid correct,
        @Nullable Grid after,
        @Nullable Place place,
        List<Message> remarks) {
    public enum Kind {
        /** It made a board that no move gives. */
        WRONG_MOVE,
        /** Its moves are right, but on the way to the answer it never played this one. */
        MISSED_MOVE,
        /** It reached a board that takes too many moves, or went on from a board that it should have restored. */
        EXTRA_MOVE,
        /** It held the winning board, and printed less. */
        MISSED_SCORE;

        /** The name in JSON, such as "wrong-move". */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
