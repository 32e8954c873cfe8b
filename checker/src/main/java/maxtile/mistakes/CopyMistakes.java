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
        MoveChain choose(MoveChain before, MoveChain moved, MoveChain leftByBranch, int movesLeft);
    }

    private record Call(State state, int movesLeft) {}

    private final ModelSearch search;
    private final List<Direction> order;
    private final NextStart nextStart;

    /** A call that was made before would score nothing new, and would leave the same board. */
    private final Map<Call, MoveChain> finished = new HashMap<>();

    private CopyMistakes(ModelSearch search, List<Direction> order, NextStart nextStart) {
        this.search = search;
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
                mistake,
                (search, order) -> new CopyMistakes(search, order, nextStart).explore(search.start, search.moves));
    }

    /** Returns the board as the call leaves it. */
    private MoveChain explore(MoveChain start, int movesLeft) {
        search.score(start);
        if (movesLeft == 0 || search.isSettled()) {
            return start;
        }
        Call call = new Call(start.state, movesLeft);
        MoveChain board = finished.get(call);
        if (board == null) {
            board = start;
            for (Direction direction : order) {
                MoveChain moved = moveInPlace(board, direction);
                board = nextStart.choose(board, moved, explore(moved, movesLeft - 1), movesLeft);
            }
            finished.put(call, board);
        }
        return board;
    }

    /** Never restoring, in a program that lists the sequences first. */
    private static void playEverySequenceOnOneBoard(ModelSearch search, List<Direction> order) {
        MoveChain board = search.start;
        int sequences = Math.min(MOST_SEQUENCES, 1 << (2 * search.moves));
        for (int sequence = 0; sequence < sequences && !search.isSettled(); sequence++) {
            for (int place = search.moves - 1; place >= 0; place--) {
                board = moveInPlace(board, order.get((sequence >> (2 * place)) & 3));
                search.score(board);
            }
        }
    }

    /** These plays run to thousands of moves, so those that change nothing are not kept. */
    private static MoveChain moveInPlace(MoveChain board, Direction direction) {
        MoveChain moved = board.move(direction);
        return moved.isIdle() ? board : moved;
    }
}
