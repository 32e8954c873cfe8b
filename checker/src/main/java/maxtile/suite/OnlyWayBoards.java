package maxtile.suite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.solver.Solution;

/**
 * Boards that need every move and that only one sequence wins, apart from the last move, whose opposite always wins
 * too. A search that leaves out any kind of sequence fails on the board that needs it.
 */
final class OnlyWayBoards {
    private static final int TRIES = 20_000;
    private static final int PAIRS = 16;

    /** Each pair is sought at each of this many places in the sequence. */
    private static final int PLACES = 3;

    private OnlyWayBoards() {}

    static void addAll(Generator generator, int moves, BiConsumer<String, Board> suite) {
        Set<List<Object>> covered = new HashSet<>();
        int wanted = Math.max(1, PAIRS * Math.min(PLACES, moves - 2));
        for (int i = 0; i < TRIES && covered.size() < wanted; i++) {
            Board board = generator.smallChain(3 + moves / 6 + i % 3);
            if (!hasOnlyOneWay(board, moves)) {
                continue;
            }
            boolean useful = false;
            for (Board image : Symmetry.images(board)) {
                List<Direction> way = Contest.solve(image, moves).moves();
                // With too few moves for a pair, the eight images of one board use every first move.
                if (covered.addAll(pairsIn(way)) || moves <= 2) {
                    suite.accept("only-" + initials(way), image);
                    useful = true;
                }
            }
            if (useful && moves <= 2) {
                return;
            }
        }
    }

    static boolean hasOnlyOneWay(Board start, int moves) {
        Solution solution = Contest.solve(start, moves);
        Board board = start;
        int left = moves;
        for (Direction winning : solution.moves().size() == moves ? solution.moves() : List.<Direction>of()) {
            left--;
            for (Direction other : Direction.values()) {
                boolean excused = other == winning || (left == 0 && other == winning.opposite());
                if (!excused && Contest.solve(board.move(other), left).best() == solution.best()) {
                    return false;
                }
            }
            board = board.move(winning);
        }
        return left == 0;
    }

    /** The places are the opening pair, the last pair before the free move, and anywhere between. */
    private static List<List<Object>> pairsIn(List<Direction> way) {
        int last = way.size() - 3;
        return IntStream.rangeClosed(0, last)
                .mapToObj(i -> List.<Object>of(i == 0 ? 0 : i == last ? 2 : 1, way.get(i), way.get(i + 1)))
                .toList();
    }

    private static String initials(List<Direction> way) {
        return way.stream().map(move -> move.name().substring(0, 1)).collect(Collectors.joining());
    }
}
