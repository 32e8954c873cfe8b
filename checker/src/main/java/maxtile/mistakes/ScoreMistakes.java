package maxtile.mistakes;

import java.util.List;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;

/** Mistakes in which boards count toward the answer. */
final class ScoreMistakes {
    /** What people start their maximum from. */
    private static final long[] FIRST_GUESSES = {0, -1, 1, 2, Integer.MIN_VALUE};

    private ScoreMistakes() {}

    static void addTo(Catalogue catalogue) {
        for (long guess : FIRST_GUESSES) {
            catalogue.add(new Model("scores-only-at-full-depth", "", guess == 0, Rules.CORRECT, search -> {
                search.best = guess;
                // A board that can move once has an empty cell, and can then move for ever.
                if (ModelSearch.DIRECTIONS.stream()
                        .anyMatch(move -> !search.start.move(move).isIdle())) {
                    search.tryEverything();
                }
            }));
            catalogue.add(new Model("max-only-on-merge", "", guess == 0, Rules.CORRECT, search -> {
                search.best = guess;
                scoreMerges(search, search.start, search.moves);
            }));
        }
        for (boolean skipsIdle : List.of(false, true)) {
            catalogue.addInEveryOrder("last-leaf-wins", (search, order) -> playLastLeaf(search, order, skipsIdle));
        }
    }

    private static void scoreMerges(ModelSearch search, MoveChain chain, int left) {
        if (left == 0 || search.isSettled() || chain.state.largest << left <= search.best) {
            return;
        }
        for (Direction direction : ModelSearch.DIRECTIONS) {
            MoveChain moved = chain.move(direction);
            if (!moved.isIdle()) {
                long made = largestMade(chain.state, moved.state);
                if (made > Math.max(0, search.best)) {
                    search.best = made;
                    search.bestChain = moved;
                }
                scoreMerges(search, moved, left - 1);
            }
        }
    }

    /** Above the largest tile that a move made, it changed nothing; and of that tile there are more than before. */
    private static long largestMade(State before, State after) {
        for (long tile = after.largest; tile > 2; tile /= 2) {
            if (after.count(tile) > before.count(tile)) {
                return tile;
            }
        }
        return 0;
    }

    private static void playLastLeaf(ModelSearch search, List<Direction> order, boolean skipsIdle) {
        MoveChain chain = search.start;
        for (int played = 0; played < search.moves; played++) {
            MoveChain last = chain;
            for (Direction direction : order) {
                MoveChain moved = chain.move(direction);
                last = skipsIdle && moved.isIdle() ? last : moved;
            }
            chain = last;
        }
        search.overwrite(chain);
    }
}
