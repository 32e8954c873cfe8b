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
            catalogue.add(new Model("scores-only-at-full-depth", "", guess == 0, Rules.RIGHT, walk -> {
                walk.best = guess;
                // A board that can move once has an empty cell, and can then move for ever.
                if (Walk.DIRECTIONS.stream()
                        .anyMatch(move -> !walk.start.move(move).isIdle())) {
                    walk.tryEverything();
                }
            }));
            catalogue.add(new Model("max-only-on-merge", "", guess == 0, Rules.RIGHT, walk -> {
                walk.best = guess;
                scoreMerges(walk, walk.start, walk.moves);
            }));
        }
        for (boolean skipsIdle : List.of(false, true)) {
            catalogue.addInEveryOrder("last-leaf-wins", (walk, order) -> playLastLeaf(walk, order, skipsIdle));
        }
    }

    private static void scoreMerges(Walk walk, Trail trail, int left) {
        if (left == 0 || walk.isSettled() || trail.state.largest << left <= walk.best) {
            return;
        }
        for (Direction direction : Walk.DIRECTIONS) {
            Trail moved = trail.move(direction);
            if (!moved.isIdle()) {
                long made = largestMade(trail.state, moved.state);
                if (made > Math.max(0, walk.best)) {
                    walk.best = made;
                    walk.bestTrail = moved;
                }
                scoreMerges(walk, moved, left - 1);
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

    private static void playLastLeaf(Walk walk, List<Direction> order, boolean skipsIdle) {
        Trail trail = walk.start;
        for (int played = 0; played < walk.moves; played++) {
            Trail last = trail;
            for (Direction direction : order) {
                Trail moved = trail.move(direction);
                last = skipsIdle && moved.isIdle() ? last : moved;
            }
            trail = last;
        }
        walk.overwrite(trail);
    }
}
