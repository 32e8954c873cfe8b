package maxtile.watch;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;

/** What a program was seen to do wrong. Each starts from a board that correct moves make of the counterexample. */
public sealed interface Sighting {
    /** The moves from the counterexample to {@link #before}. */
    List<Direction> way();

    Grid before();

    /** The code that ran in a step: its function, which is empty for the top level, and its lines. */
    record Scene(String function, Set<Integer> lines) {}

    default Optional<Scene> whereSeen() {
        return Optional.ofNullable(
                this instanceof WrongMove move ? move.scene() : this instanceof LeftOver left ? left.scene() : null);
    }

    /**
     * It made a board that no move gives, and never the one that this direction gives. Both are shown upright, even
     * if the program turns its board.
     */
    record WrongMove(List<Direction> way, Grid before, Direction direction, Grid after, boolean turned, Scene scene)
            implements Sighting {
        public Board correct() {
            return before.board().move(direction);
        }
    }

    /** It made a board that no move gives, but only after earlier moves. */
    record LeftOver(List<Direction> way, Grid before, Grid after, Scene scene) implements Sighting {}

    /** It moved correctly, but from another board: one that it had made earlier, or else one that no move made. */
    record WrongStart(List<Direction> way, Grid before, Grid used, Grid after, boolean madeEarlier)
            implements Sighting {}

    /** No variable ever held what this move gives, which is on the way to the answer. */
    record MissedMove(List<Direction> way, Grid before, Direction direction) implements Sighting {}

    /** It played this move, which makes a larger tile than the limit allows. */
    record ExtraMove(List<Direction> way, Grid before, Direction direction) implements Sighting {}

    /** It made this board, which holds the answer, and printed less. */
    record MissedScore(List<Direction> way, Grid before) implements Sighting {}
}
