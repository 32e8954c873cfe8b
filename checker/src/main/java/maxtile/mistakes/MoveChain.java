package maxtile.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;
import org.jspecify.annotations.Nullable;

/** A board, and the moves that led to it. Immutable. */
public final class MoveChain {
    final State state;
    final @Nullable Direction lastMove;
    private final @Nullable MoveChain before;

    MoveChain(State start) {
        this(start, null, null);
    }

    private MoveChain(State state, @Nullable Direction lastMove, @Nullable MoveChain before) {
        this.state = state;
        this.lastMove = lastMove;
        this.before = before;
    }

    MoveChain move(Direction direction) {
        return new MoveChain(state.move(direction), direction, this);
    }

    MoveChain moveAll(List<Direction> moves) {
        MoveChain chain = this;
        for (Direction move : moves) {
            chain = chain.move(move);
        }
        return chain;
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

    private Deque<MoveChain> steps() {
        Deque<MoveChain> steps = new ArrayDeque<>();
        for (MoveChain step = this; step != null; step = step.before) {
            steps.addFirst(step);
        }
        return steps;
    }
}
