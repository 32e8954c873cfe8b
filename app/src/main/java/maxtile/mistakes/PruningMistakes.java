package maxtile.mistakes;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.ToLongFunction;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

/** Mistakes in which sequences of moves get tried. */
final class PruningMistakes {
    private static final List<Boolean> EITHER = List.of(false, true);

    /** N moves on a large board could take hours. A model that gives up merely fails to fit. */
    private static final Solver SOLVER = new Solver().withThreads(1).withTimeLimit(Duration.ofSeconds(2));

    private static final List<ToLongFunction<State>> LOOKS =
            List.of(state -> state.largest, state -> -state.total(0), State::points, state -> state.total(2));

    private PruningMistakes() {}

    static void addTo(Catalogue catalogue) {
        addMoveCount(catalogue, "one-more", (moves, size) -> moves + 1);
        addMoveCount(catalogue, "one-fewer", (moves, size) -> moves - 1);
        addMoveCount(catalogue, "other-problem", (moves, size) -> moves == 10 ? 5 : 10);
        addMoveCount(catalogue, "size", (moves, size) -> size);
        addSkipping(catalogue, "never-repeats-direction", (before, after) -> before.lastMove == after.lastMove);
        addSkipping(catalogue, "stops-without-merge", (before, after) -> before.state.total(0) == after.state.total(0));
        for (boolean first : EITHER) {
            for (boolean second : EITHER) {
                catalogue.addInEveryOrder(
                        "visited-ignores-depth", (walk, order) -> new Visited(walk, order, first).run(second));
                catalogue.addInEveryOrder(
                        "cut-too-eager", (walk, order) -> new EagerCut(walk, order, first).run(second));
            }
            for (ToLongFunction<State> look : LOOKS) {
                catalogue.addInEveryOrder("greedy", (walk, order) -> playGreedily(walk, order, look, first));
            }
        }
    }

    private static void addMoveCount(Catalogue catalogue, String form, IntBinaryOperator count) {
        catalogue.add(new Model("wrong-move-count", form, true, Rules.RIGHT, walk -> {
            Board board = walk.start.state.toBoard();
            Solution solution = SOLVER.solve(board, count.applyAsInt(walk.moves, board.size()));
            Trail trail = walk.start;
            for (Direction move : solution.moves()) {
                trail = trail.move(move);
            }
            if (solution.proven()) {
                walk.score(trail);
            }
        }));
    }

    private static void addSkipping(Catalogue catalogue, String mistake, BiPredicate<Trail, Trail> skips) {
        catalogue.addSearch(mistake, walk -> searchSkipping(walk, walk.start, walk.moves, skips));
    }

    private static void searchSkipping(Walk walk, Trail trail, int left, BiPredicate<Trail, Trail> skips) {
        walk.score(trail);
        if (left > 0 && !walk.isSettled()) {
            for (Direction direction : Walk.DIRECTIONS) {
                Trail moved = trail.move(direction);
                if (!skips.test(trail, moved)) {
                    searchSkipping(walk, moved, left - 1, skips);
                }
            }
        }
    }

    private static void playGreedily(Walk walk, List<Direction> order, ToLongFunction<State> look, boolean skipsIdle) {
        Trail trail = walk.start;
        for (int played = 0; played < walk.moves; played++) {
            Trail chosen = null;
            for (Direction direction : order) {
                Trail moved = trail.move(direction);
                if (!(skipsIdle && moved.isIdle())
                        && (chosen == null || look.applyAsLong(moved.state) > look.applyAsLong(chosen.state))) {
                    chosen = moved;
                }
            }
            trail = chosen == null ? trail : chosen;
        }
        walk.score(trail);
    }

    private record Visited(Walk walk, List<Direction> order, boolean marksLeaves) {
        void run(boolean marksStart) {
            search(walk.start, walk.moves, new HashSet<>(marksStart ? Set.of(walk.start.state) : Set.of()));
        }

        private void search(Trail trail, int left, Set<State> seen) {
            walk.score(trail);
            if (left > 0 && !walk.isSettled()) {
                for (Direction direction : order) {
                    Trail moved = trail.move(direction);
                    if ((left == 1 && !marksLeaves) || seen.add(moved.state)) {
                        search(moved, left - 1, seen);
                    }
                }
            }
        }
    }

    private record EagerCut(Walk walk, List<Direction> order, boolean scoresEveryBoard) {
        /** A program that scores every board may skip idle moves. One that scores leaves may start from the board. */
        void run(boolean variation) {
            if (variation && !scoresEveryBoard) {
                walk.score(walk.start);
            }
            search(walk.start, walk.moves, variation && scoresEveryBoard);
        }

        private void search(Trail trail, int left, boolean skipsIdle) {
            if (scoresEveryBoard || left == 0) {
                walk.score(trail);
            }
            if (left > 0 && trail.state.largest << (left - 1) > walk.best && !walk.isSettled()) {
                for (Direction direction : order) {
                    Trail moved = trail.move(direction);
                    if (!(skipsIdle && moved.isIdle())) {
                        search(moved, left - 1, skipsIdle);
                    }
                }
            }
        }
    }
}
