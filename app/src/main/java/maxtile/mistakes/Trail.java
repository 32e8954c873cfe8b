package maxtile.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;
import org.jspecify.annotations.Nullable;

/** A board, and the moves that led to it. Immutable. */
public final class Trail {
    final State state;
    final @Nullable Direction lastMove;
    private final @Nullable Trail before;

    Trail(State start) {
        this(start, null, null);
    }

    private Trail(State state, @Nullable Direction lastMove, @Nullable Trail before) {
        this.state = state;
        this.lastMove = lastMove;
        this.before = before;
    }

    Trail move(Direction direction) {
        return new Trail(state.move(direction), direction, this);
    }

    /** Whether the last move changed nothing. */
    boolean isIdle() {
        return before != null && before.state.equals(state);
    }

    public List<Direction> moves() {
        return steps().stream().skip(1).map(step -> step.lastMove).toList();
    }

    /** The start, and the board after each move. */
    public List<Board> boards() {
        return steps().stream().map(step -> step.state.toBoard()).toList();
    }

    private Deque<Trail> steps() {
        Deque<Trail> steps = new ArrayDeque<>();
        for (Trail step = this; step != null; step = step.before) {
            steps.addFirst(step);
        }
        return steps;
    }
}
