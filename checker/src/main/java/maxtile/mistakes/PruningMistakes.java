package maxtile.mistakes;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
    private static final long MOST_POSITIONS = 1_000_000;

    /** One thread builds the same positions on any machine, so the listener only saves time and changes no outcome. */
    private static final Solver SOLVER = new Solver().withThreads(1).withProgress(progress -> {
        if (progress.positions() > MOST_POSITIONS) {
            throw new OverBudget();
        }
    });

    private static final class OverBudget extends RuntimeException {}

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
        for (boolean marksLeaves : EITHER) {
            for (boolean marksStart : EITHER) {
                catalogue.addInEveryOrder(
                        "visited-ignores-depth",
                        (search, order) -> new Visited(search, order, marksLeaves).run(marksStart));
            }
        }
        for (boolean scoresEveryBoard : EITHER) {
            for (boolean variation : EITHER) {
                catalogue.addInEveryOrder(
                        "cut-too-eager",
                        (search, order) -> new EagerCut(search, order, scoresEveryBoard).run(variation));
            }
        }
        for (boolean skipsIdle : EITHER) {
            for (ToLongFunction<State> look : LOOKS) {
                catalogue.addInEveryOrder("greedy", (search, order) -> playGreedily(search, order, look, skipsIdle));
            }
        }
    }

    private static void addMoveCount(Catalogue catalogue, String form, IntBinaryOperator count) {
        catalogue.add(new Model("wrong-move-count", form, true, Rules.CORRECT, search -> {
            Board board = search.start.state.toBoard();
            solveWithinBudget(board, count.applyAsInt(search.moves, board.size()))
                    .ifPresent(solution -> search.score(search.start.moveAll(solution.moves())));
        }));
    }

    private static Optional<Solution> solveWithinBudget(Board board, int moves) {
        try {
            return Optional.of(SOLVER.solve(board, moves))
                    .filter(solution -> solution.proven() && solution.positions() <= MOST_POSITIONS);
        } catch (OverBudget gaveUp) {
            return Optional.empty();
        }
    }

    private static void addSkipping(Catalogue catalogue, String mistake, BiPredicate<MoveChain, MoveChain> skips) {
        catalogue.addSearch(mistake, search -> searchSkipping(search, search.start, search.moves, skips));
    }

    private static void searchSkipping(
            ModelSearch search, MoveChain chain, int left, BiPredicate<MoveChain, MoveChain> skips) {
        search.score(chain);
        if (left > 0 && !search.isSettled()) {
            for (Direction direction : ModelSearch.DIRECTIONS) {
                MoveChain moved = chain.move(direction);
                if (!skips.test(chain, moved)) {
                    searchSkipping(search, moved, left - 1, skips);
                }
            }
        }
    }

    private static void playGreedily(
            ModelSearch search, List<Direction> order, ToLongFunction<State> look, boolean skipsIdle) {
        MoveChain chain = search.start;
        for (int played = 0; played < search.moves; played++) {
            MoveChain chosen = null;
            for (Direction direction : order) {
                MoveChain moved = chain.move(direction);
                if (!(skipsIdle && moved.isIdle())
                        && (chosen == null || look.applyAsLong(moved.state) > look.applyAsLong(chosen.state))) {
                    chosen = moved;
                }
            }
            chain = chosen == null ? chain : chosen;
        }
        search.score(chain);
    }

    private record Visited(ModelSearch search, List<Direction> order, boolean marksLeaves) {
        void run(boolean marksStart) {
            explore(search.start, search.moves, new HashSet<>(marksStart ? Set.of(search.start.state) : Set.of()));
        }

        private void explore(MoveChain chain, int left, Set<State> seen) {
            search.score(chain);
            if (left > 0 && !search.isSettled()) {
                for (Direction direction : order) {
                    MoveChain moved = chain.move(direction);
                    if ((left == 1 && !marksLeaves) || seen.add(moved.state)) {
                        explore(moved, left - 1, seen);
                    }
                }
            }
        }
    }

    private record EagerCut(ModelSearch search, List<Direction> order, boolean scoresEveryBoard) {
        /** A program that scores every board may skip idle moves. One that scores leaves may start from the board. */
        void run(boolean variation) {
            if (variation && !scoresEveryBoard) {
                search.score(search.start);
            }
            explore(search.start, search.moves, variation && scoresEveryBoard);
        }

        private void explore(MoveChain chain, int left, boolean skipsIdle) {
            if (scoresEveryBoard || left == 0) {
                search.score(chain);
            }
            if (left > 0 && chain.state.largest << (left - 1) > search.best && !search.isSettled()) {
                for (Direction direction : order) {
                    MoveChain moved = chain.move(direction);
                    if (!(skipsIdle && moved.isIdle())) {
                        explore(moved, left - 1, skipsIdle);
                    }
                }
            }
        }
    }
}
