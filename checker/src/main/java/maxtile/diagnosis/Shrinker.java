package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Contest;

/** Makes a board simpler for as long as it still fails. It knows nothing of programs: only whom to ask. */
final class Shrinker {
    /** Says which of some boards is the first to fail. It may give up, and then says that none does. */
    interface Oracle {
        Optional<Board> firstFailing(List<Board> boards);
    }

    /** The smallest N first, then the fewest tiles, the fewest moves and the smallest values. */
    final Comparator<Board> simplestFirst;

    Shrinker(int moves) {
        Map<Board, Integer> fewestMoves = new HashMap<>();
        simplestFirst = Comparator.comparingInt(Board::size)
                .thenComparingInt(board -> Reductions.tiles(board).length)
                .thenComparingInt(board -> fewestMoves.computeIfAbsent(
                        board, same -> Contest.solve(board, moves).moves().size()))
                .thenComparingLong(board -> Arrays.stream(board.toArray())
                        .flatMapToLong(Arrays::stream)
                        .sum());
    }

    Board shrink(Board start, Oracle oracle) {
        Board simplest = start;
        int refused = 0;
        while (true) {
            List<Board> steps = new ArrayList<>(simpler(simplest));
            if (steps.isEmpty()) {
                return simplest;
            }
            // Steps that were just refused will mostly be refused again, so they go to the back.
            int skipped = refused < steps.size() ? refused : 0;
            Collections.rotate(steps, -skipped);
            Optional<Board> found = oracle.firstFailing(steps);
            if (found.isEmpty()) {
                return simplest;
            }
            // A smaller board has other steps altogether.
            refused = found.get().size() < simplest.size() ? 0 : (skipped + steps.indexOf(found.get())) % steps.size();
            simplest = found.get();
        }
    }

    private List<Board> simpler(Board board) {
        return Reductions.of(board).stream()
                .distinct()
                .filter(other -> Contest.allows(other) && simplestFirst.compare(other, board) < 0)
                .toList();
    }
}
