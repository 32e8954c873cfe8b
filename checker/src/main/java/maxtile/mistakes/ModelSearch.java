package maxtile.mistakes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.mistakes.Game.State;

/** One search by one wrong solver: where it starts, and the answer that it would print. */
final class ModelSearch {
    static final List<Direction> DIRECTIONS = List.of(Direction.values());

    /** The 24 orders in which a program may try the directions. */
    static final List<List<Direction>> ORDERS = orders(DIRECTIONS);

    final MoveChain start;
    final int moves;
    long best;
    MoveChain bestChain;

    private final long ceiling;

    ModelSearch(Game game, int moves) {
        start = new MoveChain(game.start);
        this.moves = moves;
        bestChain = start;
        ceiling = Long.highestOneBit(game.start.total(1));
    }

    void score(MoveChain chain) {
        if (chain.state.largest > best) {
            overwrite(chain);
        }
    }

    void overwrite(MoveChain chain) {
        best = chain.state.largest;
        bestChain = chain;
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
        List<MoveChain> layer = List.of(start);
        for (int depth = 0; depth <= moves && !isSettled(); depth++) {
            List<MoveChain> next = new ArrayList<>();
            if (depth < firstScored) {
                seen.clear();
            }
            for (MoveChain chain : layer) {
                if (depth >= firstScored) {
                    score(chain);
                }
                for (Direction direction : depth < moves ? DIRECTIONS : List.<Direction>of()) {
                    if (seen.add(chain.state.move(direction))) {
                        next.add(chain.move(direction));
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
