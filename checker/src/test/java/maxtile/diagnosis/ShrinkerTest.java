package maxtile.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    @Test
    void itNeedsOnlyAPredicate() {
        Board start = new Generator(5, Contest.MOVES).random(9, 1, 1, 6);
        Predicate<Board> fails = board -> Arrays.stream(board.toArray())
                .flatMapToLong(Arrays::stream)
                .boxed()
                .toList()
                .containsAll(List.of(8L, 32L));

        Board simplest = new Shrinker(Contest.MOVES)
                .shrink(start, steps -> steps.stream().filter(fails).findFirst());

        assertThat(simplest.size()).isEqualTo(2);
        assertThat(Reductions.tiles(simplest)).hasSize(2);
    }
}
