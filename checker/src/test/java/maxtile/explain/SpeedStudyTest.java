package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.watch.Watcher;
import org.junit.jupiter.api.Test;

class SpeedStudyTest {
    private static final Board BOARD = new SpeedStudy(null, 10).deepBoard();
    private static final int UNBOUNDED = SpeedStudy.made(BOARD, Contest.MOVES, null);

    private static String advice(int playedWhenStuck, int made) {
        return ((Finding.Fact) SpeedStudy.judge(
                        BOARD, List.of(new Watcher.Count(playedWhenStuck, 0), new Watcher.Count(made, made))))
                .name();
    }

    @Test
    void theFirstCutThatIsLackingIsNamed() {
        assertThat(advice(1364, UNBOUNDED)).isEqualTo("idle-moves");
        assertThat(advice(4, UNBOUNDED)).isEqualTo("no-bound");
        assertThat(advice(4, SpeedStudy.made(BOARD, Contest.MOVES, new long[] {0})))
                .isEqualTo("has-cuts");
    }
}
