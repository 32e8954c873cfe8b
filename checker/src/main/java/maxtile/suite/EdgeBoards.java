package maxtile.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.solver.Solution;

/** Picks boards on which each direction has to reach each edge. A loop that stops one line short then loses. */
final class EdgeBoards {
    /** A move that leaves one outer line as it is. */
    private record Fault(Direction move, Direction edge) {}

    private EdgeBoards() {}

    /** A few of those boards, each of which only one sequence wins, stretched to the largest size. */
    static List<Board> covering(List<Board> onlyWay, int moves) {
        Map<Board, Set<Fault>> catches = new LinkedHashMap<>();
        onlyWay.stream()
                .flatMap(board -> Symmetry.images(board).stream())
                .distinct()
                .forEach(board -> catches.put(board, caughtBy(board, moves)));
        List<Board> chosen = new ArrayList<>();
        while (catches.values().stream().anyMatch(faults -> !faults.isEmpty())) {
            Map.Entry<Board, Set<Fault>> best = Collections.max(
                    catches.entrySet(),
                    Comparator.comparingInt(entry -> entry.getValue().size()));
            Set<Fault> covered = Set.copyOf(best.getValue());
            chosen.add(SpreadBoards.stretched(best.getKey(), Contest.MAX_SIZE));
            catches.values().forEach(faults -> faults.removeAll(covered));
        }
        return chosen;
    }

    /** Only the far edges, since a loop seldom starts late on large boards alone. */
    private static Set<Fault> caughtBy(Board small, int moves) {
        Solution solution = Contest.solve(small, moves);
        Board roomy = SpreadBoards.stretched(small, small.size() + 2);
        Set<Fault> caught = new HashSet<>();
        for (Direction move : Direction.values()) {
            for (Direction edge : List.of(Direction.DOWN, Direction.RIGHT)) {
                Fault fault = new Fault(move, edge);
                if (!wins(roomy, solution.moves(), fault, solution.best())
                        && (moves > Contest.MOVES || !canWin(roomy, moves, fault, solution.best()))) {
                    caught.add(fault);
                }
            }
        }
        return caught;
    }

    /** The opposite of the last move wins too. */
    private static boolean wins(Board start, List<Direction> way, Fault fault, long answer) {
        Board board = start;
        for (Direction move : way.subList(0, Math.max(0, way.size() - 1))) {
            board = play(board, move, fault);
        }
        return canWin(board, 1, fault, answer);
    }

    private static boolean canWin(Board board, int left, Fault fault, long answer) {
        return board.largestTile() >= answer
                || (board.largestTile() << left >= answer
                        && Arrays.stream(Direction.values())
                                .anyMatch(move -> canWin(play(board, move, fault), left - 1, fault, answer)));
    }

    private static Board play(Board board, Direction move, Fault fault) {
        if (move != fault.move) {
            return board.move(move);
        }
        if (fault.edge == Direction.RIGHT) {
            Direction across = move == Direction.UP
                    ? Direction.LEFT
                    : move == Direction.LEFT ? Direction.UP : move == Direction.DOWN ? Direction.RIGHT : Direction.DOWN;
            return Symmetry.TRANSPOSED.of(
                    play(Symmetry.TRANSPOSED.of(board), across, new Fault(across, Direction.DOWN)));
        }
        int last = board.size() - 1;
        long[][] rows = board.toArray();
        long[] kept = rows[last];
        rows[last] = new long[rows.length];
        rows = Board.of(rows).move(move).toArray();
        if (move == Direction.DOWN) {
            System.arraycopy(rows, 1, rows, 0, last);
        }
        rows[last] = kept;
        return Board.of(rows);
    }
}
