package maxtile.watch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;

/** The boards that correct moves make of an input, as far as a program held them, each with a shortest way to it. */
final class Routes {
    private final Map<Grid, List<Direction>> routes = new LinkedHashMap<>();
    private final Map<Grid, Grid> byShape = new HashMap<>();

    Routes(Grid input, Set<Grid> heldShapes) {
        routes.put(input, List.of());
        for (Deque<Grid> waiting = new ArrayDeque<>(List.of(input)); !waiting.isEmpty(); ) {
            Grid board = waiting.removeFirst();
            byShape.putIfAbsent(board.shape(), board);
            for (Direction move : Grid.DIRECTIONS) {
                Grid next = board.move(move);
                if (heldShapes.contains(next.shape()) && !routes.containsKey(next)) {
                    List<Direction> way = new ArrayList<>(to(board));
                    way.add(move);
                    routes.put(next, way);
                    waiting.add(next);
                }
            }
        }
    }

    /** Only for a board that is reached. */
    List<Direction> to(Grid board) {
        return Objects.requireNonNull(routes.get(board));
    }

    /** The grid itself if it is reached, or else an image of it that is, in at most so many moves. */
    Optional<Grid> upright(Grid grid, int moves) {
        return Stream.of(grid, byShape.getOrDefault(grid.shape(), grid))
                .filter(board -> routes.containsKey(board) && to(board).size() <= moves)
                .findFirst();
    }

    /** The turn that makes the grid into that image of it. */
    static Symmetry turn(Grid grid, Grid image) {
        return Grid.SYMMETRIES.stream()
                .filter(turn -> grid.image(turn) == image)
                .findFirst()
                .orElseThrow();
    }
}
