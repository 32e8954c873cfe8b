package maxtile.mistakes;

import java.util.List;
import maxtile.board.Direction;

/** Mistakes in saving and restoring the board between the branches of the search. */
final class CopyMistakes {
    /** When the one shared backup is written. */
    private enum Saved {
        BEFORE_THE_LOOP,
        BEFORE_EACH_MOVE,
        ON_ENTRY
    }

    private CopyMistakes() {}

    static void addTo(Catalogue catalogue) {
        catalogue.addInEveryOrder("never-restored", (walk, order) -> neverRestore(walk, order, walk.start, walk.moves));
        catalogue.addInEveryOrder("never-restored", CopyMistakes::playEverySequenceOnOneBoard);
        catalogue.addInEveryOrder(
                "siblings-share-board", (walk, order) -> shareWithSiblings(walk, order, walk.start, walk.moves));
        for (Saved saved : Saved.values()) {
            catalogue.addInEveryOrder(
                    "one-backup", (walk, order) -> new OneBackup(walk, order, saved).search(walk.moves));
        }
    }

    /** Returns the board as the search leaves it. */
    private static Trail neverRestore(Walk walk, List<Direction> order, Trail start, int left) {
        walk.score(start);
        Trail board = start;
        if (left > 0 && !walk.isSettled()) {
            for (Direction direction : order) {
                board = neverRestore(walk, order, moveInPlace(board, direction), left - 1);
            }
        }
        return board;
    }

    /** The same mistake in a program that lists the sequences first. */
    private static void playEverySequenceOnOneBoard(Walk walk, List<Direction> order) {
        Trail board = walk.start;
        for (int sequence = 0; sequence < 1 << (2 * walk.moves) && !walk.isSettled(); sequence++) {
            for (int place = walk.moves - 1; place >= 0; place--) {
                board = moveInPlace(board, order.get((sequence >> (2 * place)) & 3));
                walk.score(board);
            }
        }
    }

    private static void shareWithSiblings(Walk walk, List<Direction> order, Trail start, int left) {
        walk.score(start);
        Trail board = start;
        if (left > 0 && !walk.isSettled()) {
            for (Direction direction : order) {
                board = moveInPlace(board, direction);
                shareWithSiblings(walk, order, board, left - 1);
            }
        }
    }

    /** These plays run to thousands of moves, so those that change nothing are not kept. */
    private static Trail moveInPlace(Trail board, Direction direction) {
        Trail moved = board.move(direction);
        return moved.isIdle() ? board : moved;
    }

    private static final class OneBackup {
        private final Walk walk;
        private final List<Direction> order;
        private final Saved saved;
        private Trail board;
        private Trail backup;

        OneBackup(Walk walk, List<Direction> order, Saved saved) {
            this.walk = walk;
            this.order = order;
            this.saved = saved;
            board = walk.start;
            backup = walk.start;
        }

        void search(int left) {
            walk.score(board);
            if (saved == Saved.ON_ENTRY || (saved == Saved.BEFORE_THE_LOOP && left > 0)) {
                backup = board;
            }
            if (left > 0 && !walk.isSettled()) {
                for (Direction direction : order) {
                    backup = saved == Saved.BEFORE_EACH_MOVE ? board : backup;
                    board = moveInPlace(board, direction);
                    search(left - 1);
                    board = backup;
                }
            }
        }
    }
}
