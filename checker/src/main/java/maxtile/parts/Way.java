package maxtile.parts;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;

/** What a right block may do: a move, then a turn or a mirroring, or either alone. */
public record Way(Optional<Direction> direction, Symmetry symmetry) {
    static final List<Way> MOVES = Arrays.stream(Symmetry.values())
            .flatMap(symmetry ->
                    Arrays.stream(Direction.values()).map(direction -> new Way(Optional.of(direction), symmetry)))
            .toList();

    static final List<Way> TURNS = Arrays.stream(Symmetry.values())
            .map(symmetry -> new Way(Optional.empty(), symmetry))
            .toList();

    public static Way of(Direction direction) {
        return new Way(Optional.of(direction), Symmetry.SAME);
    }

    public boolean isQuarterTurn() {
        return symmetry != symmetry.inverse();
    }

    long[][] of(Board board) {
        return symmetry.of(direction.map(board::move).orElse(board).toArray());
    }
}
