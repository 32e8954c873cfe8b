package maxtile.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import maxtile.board.Direction;
import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first search. It keeps its own stack, so that it can go to any depth, pause after any position,
 * and hand part of its work to another thread.
 */
final class DepthFirst {
    /** A position whose turns are still to be tried, and the steps before it. */
    @SuppressWarnings("ArrayRecordComponent") // Handed over once, and never compared.
    record Branch(Position position, byte[] steps) {}

    /** Closer to the end than this, a position costs less to search again than to look up. */
    private static final int FEWEST_MOVES_TO_CLAIM = 8;

    private final int size;
    private final int target;
    private final int moves;
    private final int mostIdleMoves;
    private final Table table;
    private final BooleanSupplier takesNextBranch;
    private final Mover mover;
    private final Fingerprint fingerprint = new Fingerprint();

    /** The positions below {@code height} are open. Those above are spares to write children into. */
    private Position[] stack = new Position[0];

    private int height;

    /** The steps to the position on top of the stack, by depth. */
    private byte[] steps = new byte[0];

    private @Nullable List<Direction> winningMoves;

    DepthFirst(Question question, Table table, BooleanSupplier takesNextBranch) {
        size = question.board().size();
        target = question.target();
        moves = question.moves();
        mostIdleMoves = question.mostIdleMoves();
        this.table = table;
        this.takesNextBranch = takesNextBranch;
        mover = new Mover(question);
        growStack();
    }

    boolean isIdle() {
        return height == 0;
    }

    @Nullable
    List<Direction> winningMoves() {
        return winningMoves;
    }

    /** Gives an idle search work. */
    void adopt(Branch branch) {
        stack[height++] = branch.position();
        steps = branch.steps();
    }

    /** Searches until the work is done, the target is made, or about so many positions are built. Returns how many. */
    int advance(int budget) {
        int built = 0;
        while (height > 0 && built < budget) {
            if (stack[height - 1].turns == 0) {
                height--;
            } else {
                takeTurn();
                built++;
            }
        }
        return built;
    }

    private void takeTurn() {
        Position parent = stack[height - 1];
        if (height + 2 > stack.length) {
            growStack();
        }
        if (parent.depth + 2 > steps.length) {
            steps = Arrays.copyOf(steps, 2 * parent.depth + 32);
        }
        steps[parent.depth] = parent.step;
        Position first = stack[height];
        int children = mover.play(parent, parent.takeTurn(), first, stack[height + 1]);
        if (first.top >= target && children > 0) {
            steps[first.depth] = first.step;
            winningMoves = Route.directions(steps, first.depth);
            height = 0;
            return;
        }
        for (int i = 0; i < children; i++) {
            Position child = stack[height++];
            if (!isWorthSearching(child)) {
                child.turns = 0;
            }
        }
        if (children == 1 && first.idleMoves > 0 && parent.turns == 0) {
            // The child takes its finished parent's place, or a long run without merges would fill the heap.
            stack[--height] = parent;
            stack[height - 1] = first;
        }
    }

    private boolean isWorthSearching(Position position) {
        int movesLeft = moves - position.depth;
        // Cut: the board only cycles.
        if (position.turns == 0 || position.idleMoves > mostIdleMoves) {
            return false;
        }
        if (movesLeft < FEWEST_MOVES_TO_CLAIM) {
            return true;
        }
        // Cut: the same turns from the same lines are searched elsewhere, with at least as many moves left.
        fingerprint.take(position);
        if (!table.claim(fingerprint, movesLeft)) {
            return false;
        }
        // Cut: the partner searches it. Nothing below here touches the table, so both meet the same branches.
        return movesLeft > FEWEST_MOVES_TO_CLAIM || takesNextBranch.getAsBoolean();
    }

    /** Gives away the open position nearest the start, which has the most work under it, unless it is the last. */
    @Nullable
    Branch split() {
        for (int i = 0; i < height - 1; i++) {
            Position position = stack[i];
            if (position.turns != 0) {
                stack[i] = new Position(size);
                return new Branch(position, Arrays.copyOf(steps, position.depth));
            }
        }
        return null;
    }

    private void growStack() {
        int filled = stack.length;
        stack = Arrays.copyOf(stack, filled + filled / 2 + 8);
        for (int i = filled; i < stack.length; i++) {
            stack[i] = new Position(size);
        }
    }
}
