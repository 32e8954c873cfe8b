package maxtile.solver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;

/** The reference: every board that the plain rules reach, nearest first, with no bound and no packing. */
record PlainSolver(long best, int fewestMoves) {
    static PlainSolver solve(Board start, int moves) {
        PlainSolver answer = new PlainSolver(start.largestTile(), 0);
        Set<Board> seen = new HashSet<>(List.of(start));
        List<Board> layer = List.of(start);
        for (int depth = 1; depth <= moves && !layer.isEmpty(); depth++) {
            List<Board> next = new ArrayList<>();
            for (Board board : layer) {
                for (Direction direction : Direction.values()) {
                    Board moved = board.move(direction);
                    if (seen.add(moved)) {
                        next.add(moved);
                    }
                    if (moved.largestTile() > answer.best) {
                        answer = new PlainSolver(moved.largestTile(), depth);
                    }
                }
            }
            layer = next;
        }
        return answer;
    }
}
