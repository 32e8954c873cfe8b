package maxtile.prove;

import java.util.Optional;
import maxtile.board.Board;

/**
 * What confirming a text has shown.
 *
 * @param board one that a refused text fails, if it was refused for that
 * @param isMerelySlow whether it was right until it ran out of time on a large board
 */
public record Ruling(Optional<Fix.Proof> proof, Optional<Board> board, boolean isMerelySlow) {
    public static final Ruling UNBUILT = new Ruling(Optional.empty(), Optional.empty(), false);

    public static Ruling passed(Fix.Proof proof) {
        return new Ruling(Optional.of(proof), Optional.empty(), false);
    }

    public static Ruling failed(Board board, boolean isMerelySlow) {
        return new Ruling(Optional.empty(), Optional.of(board), isMerelySlow);
    }

    public boolean passes() {
        return proof.isPresent();
    }
}
