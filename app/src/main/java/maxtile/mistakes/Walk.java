package maxtile.mistakes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;

/** One search by one wrong solver: where it starts, and the answer that it would print. */
final class Walk {
    static final List<Direction> DIRECTIONS = List.of(Direction.values());

    /** The 24 orders in which a program may try the directions. */
    static final List<List<Direction>> ORDERS = orders(DIRECTIONS);

    final Trail start;
    final int moves;
    long best;
    Trail bestTrail;

    private final long ceiling;

    Walk(Game game, int moves) {
        start = new Trail(game.start);
        this.moves = moves;
        bestTrail = start;
        ceiling = Long.highestOneBit(game.start.total(1));
    }

    void score(Trail trail) {
        if (trail.state.largest > best) {
            overwrite(trail);
        }
    }

    void overwrite(Trail trail) {
        best = trail.state.largest;
        bestTrail = trail;
    }

    /** No mistake makes tiles out of nothing, so once the sum is used up, searching on changes no answer. */
    boolean isSettled() {
        return best >= ceiling;
    }

    /** The right search. */
    void tryEverything() {
        tryEverythingFrom(0);
    }

    /** Scores only the boards after at least so many moves. */
    void tryEverythingFrom(int firstScored) {
        Set<State> seen = new HashSet<>();
        List<Trail> layer = List.of(start);
        for (int depth = 0; depth <= moves && !isSettled(); depth++) {
            List<Trail> next = new ArrayList<>();
            if (depth < firstScored) {
                seen.clear();
            }
            for (Trail trail : layer) {
                if (depth >= firstScored) {
                    score(trail);
                }
                for (Direction direction : depth < moves ? DIRECTIONS : List.<Direction>of()) {
                    if (seen.add(trail.state.move(direction))) {
                        next.add(trail.move(direction));
                    }
                }
            }
            layer = next;
        }
    }

    private static List<List<Direction>> orders(List<Direction> directions) {
        if (directions.isEmpty()) {
            return List.of(directions);
        }
        List<List<Direction>> orders = new ArrayList<>();
        for (Direction first : directions) {
            for (List<Direction> rest :
                    orders(directions.stream().filter(other -> other != first).toList())) {
                List<Direction> order = new ArrayList<>(rest);
                order.add(0, first);
                orders.add(List.copyOf(order));
            }
        }
        return orders;
    }
}
