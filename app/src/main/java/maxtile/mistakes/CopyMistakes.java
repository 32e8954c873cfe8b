package maxtile.mistakes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;

/**
 * Mistakes in saving and restoring the board. They share one search, and differ only in which board the next direction
 * starts from once a branch has been tried.
 */
final class CopyMistakes {
    /** By then the one board has long since stopped merging, and ten moves would have a million sequences. */
    private static final int MOST_SEQUENCES = 4096;

    private interface NextStart {
        /** Given the board before the move, after it, and as the deeper calls left it. */
        Trail choose(Trail before, Trail moved, Trail leftByBranch, int movesLeft);
    }

    private record Call(State state, int movesLeft) {}

    private final Walk walk;
    private final List<Direction> order;
    private final NextStart nextStart;

    /** A call that was made before would score nothing new, and would leave the same board. */
    private final Map<Call, Trail> finished = new HashMap<>();

    private CopyMistakes(Walk walk, List<Direction> order, NextStart nextStart) {
        this.walk = walk;
        this.order = order;
        this.nextStart = nextStart;
    }

    static void addTo(Catalogue catalogue) {
        add(catalogue, "never-restored", (before, moved, leftByBranch, movesLeft) -> leftByBranch);
        catalogue.addInEveryOrder("never-restored", CopyMistakes::playEverySequenceOnOneBoard);
        add(catalogue, "siblings-share-board", (before, moved, leftByBranch, movesLeft) -> moved);
        // The backup is this call's own only when the call below is a leaf, which saves nothing.
        add(
                catalogue,
                "one-backup",
                (before, moved, leftByBranch, movesLeft) -> movesLeft == 1 ? before : leftByBranch);
        // If leaves save too, restoring does nothing, and no board tells this from never restoring.
        add(catalogue, "one-backup", (before, moved, leftByBranch, movesLeft) -> leftByBranch);
    }

    private static void add(Catalogue catalogue, String mistake, NextStart nextStart) {
        catalogue.addInEveryOrder(
                mistake, (walk, order) -> new CopyMistakes(walk, order, nextStart).search(walk.start, walk.moves));
    }

    /** Returns the board as the call leaves it. */
    private Trail search(Trail start, int movesLeft) {
        walk.score(start);
        if (movesLeft == 0 || walk.isSettled()) {
            return start;
        }
        Call call = new Call(start.state, movesLeft);
        Trail board = finished.get(call);
        if (board == null) {
            board = start;
            for (Direction direction : order) {
                Trail moved = moveInPlace(board, direction);
                board = nextStart.choose(board, moved, search(moved, movesLeft - 1), movesLeft);
            }
            finished.put(call, board);
        }
        return board;
    }

    /** Never restoring, in a program that lists the sequences first. */
    private static void playEverySequenceOnOneBoard(Walk walk, List<Direction> order) {
        Trail board = walk.start;
        int sequences = Math.min(MOST_SEQUENCES, 1 << (2 * walk.moves));
        for (int sequence = 0; sequence < sequences && !walk.isSettled(); sequence++) {
            for (int place = walk.moves - 1; place >= 0; place--) {
                board = moveInPlace(board, order.get((sequence >> (2 * place)) & 3));
                walk.score(board);
            }
        }
    }

    /** These plays run to thousands of moves, so those that change nothing are not kept. */
    private static Trail moveInPlace(Trail board, Direction direction) {
        Trail moved = board.move(direction);
        return moved.isIdle() ? board : moved;
    }
}
