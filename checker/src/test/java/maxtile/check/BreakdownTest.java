package maxtile.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.explain.Finding;
import maxtile.parts.PartVerdict;
import maxtile.watch.Grid;
import maxtile.watch.Grids;
import maxtile.watch.Sighting;
import org.junit.jupiter.api.Test;

class BreakdownTest {
    private static final Grid BOARD = Grids.of(new long[][] {{2, 2}, {0, 4}});
    private static final List<Finding> LEFT_OVER = List.of(new Finding.Seen(
            new Sighting.LeftOver(List.of(), BOARD, Grids.of(new long[2][2]), new Sighting.Scene("", Set.of(3)))));

    private static Breakdown withMove(PartVerdict.Standing standing) {
        PartVerdict move = new PartVerdict(
                PartVerdict.Kind.MOVE, standing, List.of(Direction.UP), List.of(1, 9), Optional.empty());
        return new Breakdown(List.of(move), Optional.empty(), Optional.empty(), Optional.empty());
    }

    @Test
    void aBoardThatNoMoveGivesIsNoFaultOfMovesThatAreRight() {
        assertThat(withMove(PartVerdict.Standing.RIGHT).allowing(LEFT_OVER)).isEmpty();
        assertThat(withMove(PartVerdict.Standing.UNKNOWN).allowing(LEFT_OVER)).isEqualTo(LEFT_OVER);
    }
}
