package maxtile.solver;

import java.util.List;
import maxtile.board.Direction;

/** What a search found. It is immutable. The true answer is at least {@link #best} and at most {@link #upperBound}. */
public final class Solution {
    private final long best;
    private final long upperBound;
    private final List<Direction> moves;
    private final boolean shortest;
    private final long positions;

    Solution(long best, long upperBound, List<Direction> moves, boolean shortest, long positions) {
        this.best = best;
        this.upperBound = upperBound;
        this.moves = List.copyOf(moves);
        this.shortest = shortest;
        this.positions = positions;
    }

    /** {@return the largest tile found, or 0 for an empty board} */
    public long best() {
        return best;
    }

    /** {@return whether no play within the move limit beats {@link #best}; false only if the search was stopped} */
    public boolean proven() {
        return best == upperBound;
    }

    /** {@return a tile that no play within the move limit can exceed} */
    public long upperBound() {
        return upperBound;
    }

    /** {@return an unmodifiable list of moves that makes {@link #best}, empty if the board already holds it} */
    public List<Direction> moves() {
        return moves;
    }

    /** {@return whether it is proven that no shorter list of moves makes {@link #best}} */
    public boolean shortest() {
        return shortest;
    }

    /** {@return the positions that the search built, a measure of effort that varies between releases and runs} */
    public long positions() {
        return positions;
    }

    @Override
    public String toString() {
        return (proven() ? Long.toString(best) : "at least " + best + ", at most " + upperBound) + " by " + moves;
    }
}
