package maxtile.solver;

import java.util.ArrayList;
import java.util.List;
import maxtile.board.Direction;

/**
 * Finds good play quickly and proves nothing: after each move it keeps only the positions with the highest scores. It
 * advances a few positions at a time, so that its caller can watch the clock.
 */
final class Beam {
    private static final int SLICE_PARENTS = 64;

    /** Gives up after this many moves in a row that do not raise the best score. */
    private static final int PATIENCE = 64;

    private final Mover mover;
    private final Position first;
    private final Position second;

    /** For each depth, how each position kept there was reached. */
    private final List<int[]> history = new ArrayList<>();

    private BeamLayer parents;
    private BeamLayer children;
    private int nextParent;
    private double bestScore;
    private int bestScoreDepth;
    private int top;
    private List<Direction> topMoves = List.of();
    private long positions;

    Beam(Question question, int width) {
        int size = question.board().size();
        mover = new Mover(question);
        first = new Position(size);
        second = new Position(size);
        parents = new BeamLayer(size, width);
        children = new BeamLayer(size, width);
        children.offer(Position.start(question, false), 0);
        children.offer(Position.start(question, true), 0);
        descend();
    }

    /** The highest rank made so far. */
    int top() {
        return top;
    }

    List<Direction> topMoves() {
        return topMoves;
    }

    long positions() {
        return positions;
    }

    boolean isFinished() {
        return parents.count() == 0 || depth() - bestScoreDepth > PATIENCE;
    }

    void advance() {
        int end = Math.min(parents.count(), nextParent + SLICE_PARENTS);
        for (; nextParent < end; nextParent++) {
            expand(nextParent);
        }
        if (nextParent == parents.count()) {
            descend();
        }
    }

    private int depth() {
        return history.size() - 1;
    }

    private void expand(int index) {
        Position parent = parents.get(index);
        while (parent.turns != 0) {
            positions++;
            int count = mover.play(parent, parent.takeTurn(), first, second);
            for (int i = 0; i < count; i++) {
                consider(i == 0 ? first : second, index);
            }
        }
    }

    private void consider(Position child, int parentIndex) {
        if (child.score > bestScore) {
            bestScore = child.score;
            bestScoreDepth = child.depth;
        }
        if (child.top > top) {
            top = child.top;
            topMoves = movesTo(child, parentIndex);
        }
        if (child.turns != 0) {
            children.offer(child, parentIndex);
        }
    }

    private void descend() {
        BeamLayer finished = parents;
        parents = children;
        children = finished;
        children.clear();
        nextParent = 0;
        history.add(parents.links());
    }

    private List<Direction> movesTo(Position child, int parentIndex) {
        byte[] steps = new byte[child.depth + 1];
        steps[child.depth] = child.step;
        int index = parentIndex;
        for (int depth = child.depth - 1; depth >= 0; depth--) {
            int link = history.get(depth)[index];
            steps[depth] = BeamLayer.stepOf(link);
            index = BeamLayer.parentOf(link);
        }
        return Route.directions(steps, child.depth);
    }
}
