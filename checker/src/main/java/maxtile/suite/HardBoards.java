package maxtile.suite;

import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.replay.Play;
import maxtile.solver.Solution;

/**
 * Small boards that between them need every common way in which a winning play can look, so that they catch shortcuts
 * which no list has. Sifting them takes minutes, so they are kept as "bench/run sieve" prints them, for every seed.
 */
final class HardBoards {
    private HardBoards() {}

    /** They are sifted for 5 moves and for 10. For fewer, each is played on until so many are left to make. */
    static List<Board> of(int moves) {
        int sifted = moves <= Contest.MOVES ? Contest.MOVES : Suite.MAX_MOVES;
        return StoredSuite.rows("hard-boards.txt", sifted).stream()
                .map(fields -> StoredSuite.board(fields[1]))
                .map(board -> moves == sifted
                        ? board
                        : playedOn(board, Contest.solve(board, sifted).moves(), moves))
                .filter(Contest::allows)
                .distinct()
                .toList();
    }

    private static Board playedOn(Board start, List<Direction> way, int left) {
        return Play.of(start, way).board(Math.max(0, way.size() - left));
    }

    /** Whether it needs every move, and one sequence alone wins it, apart from the opposite of the last move. */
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
}
