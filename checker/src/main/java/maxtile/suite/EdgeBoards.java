package maxtile.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.solver.Solution;

/** Picks boards on which each direction has to reach each edge. A loop that stops one line short then loses. */
final class EdgeBoards {
    /** A move that leaves one outer line as it is. */
    private record Fault(Direction move, Direction edge) implements Mover {
        @Override
        public Board play(Board board, Direction direction) {
            return EdgeBoards.play(board, direction, this);
        }
    }

    private interface Mover {
        Board play(Board board, Direction move);
    }

    /** Lengths at which people stop a line. */
    private static final List<Integer> SHORT_LINES = List.of(8, 12, 16);

    private static final int TRIES = 200;

    private EdgeBoards() {}

    /** A few of those boards, each of which only one sequence wins, stretched to the largest size. */
    static List<Board> covering(List<Board> onlyWay, int moves) {
        Map<Board, Set<Fault>> catches = new LinkedHashMap<>();
        onlyWay.stream()
                .flatMap(board -> Symmetry.images(board).stream())
                .distinct()
                .forEach(board -> catches.put(board, caughtBy(board, board.size() + 2, moves)));
        List<Board> chosen = new ArrayList<>();
        Set<Board> proven = new HashSet<>();
        while (catches.values().stream().anyMatch(faults -> !faults.isEmpty())) {
            Map.Entry<Board, Set<Fault>> best = Collections.max(
                    catches.entrySet(),
                    Comparator.comparingInt(entry -> entry.getValue().size()));
            // A little room is quick to try, but the tiles of a line that is left behind meet others at full size.
            if (proven.add(best.getKey())) {
                best.getValue().retainAll(caughtBy(best.getKey(), Contest.MAX_SIZE, moves));
                continue;
            }
            Set<Fault> covered = Set.copyOf(best.getValue());
            chosen.add(SpreadBoards.stretched(best.getKey(), Contest.MAX_SIZE));
            catches.values().forEach(faults -> faults.removeAll(covered));
        }
        return chosen;
    }

    /** A full board of the largest size whose answer is lost if a move keeps only the tiles nearest its wall. */
    static Optional<Board> needingLongLines(Generator generator, int moves) {
        int size = Contest.MAX_SIZE;
        return Stream.generate(() ->
                        generator.chain(generator.random(size, 1, 1, 4), 1, 1, Generator.TOP_EXPONENT + 1 - moves))
                .limit(TRIES)
                .filter(board -> {
                    long answer = Contest.solve(board, moves).best();
                    return SHORT_LINES.stream()
                            .noneMatch(length -> canWin(
                                    board, moves, (before, move) -> cutShort(before.move(move), move, length), answer));
                })
                .findFirst();
    }

    private static Board cutShort(Board moved, Direction wall, int length) {
        long[][] rows = moved.toArray();
        for (int line = 0; line < rows.length; line++) {
            for (int depth = length; depth < rows.length; depth++) {
                int cell = wall == Direction.LEFT || wall == Direction.UP ? depth : rows.length - 1 - depth;
                boolean isRow = wall == Direction.LEFT || wall == Direction.RIGHT;
                rows[isRow ? line : cell][isRow ? cell : line] = 0;
            }
        }
        return Board.of(rows);
    }

    /** Only the far edges, since a loop seldom starts late on large boards alone. */
    private static Set<Fault> caughtBy(Board small, int size, int moves) {
        Solution solution = Contest.solve(small, moves);
        Board roomy = SpreadBoards.stretched(small, size);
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

    private static boolean canWin(Board board, int left, Mover mover, long answer) {
        return board.largestTile() >= answer
                || (board.largestTile() << left >= answer
                        && Arrays.stream(Direction.values())
                                .anyMatch(move -> canWin(mover.play(board, move), left - 1, mover, answer)));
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
