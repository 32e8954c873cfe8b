package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.board.Board;
import maxtile.contest.Contest;
import org.junit.jupiter.api.Test;

class SpeedStudyTest {
    private static final Board BOARD = new SpeedStudy(null, 10).deepBoard();
    private static final int UNBOUNDED = SpeedStudy.made(BOARD, Contest.MOVES, null);

    private static List<String> advice(int playedWhenStuck, int made) {
        return Finding.among(SpeedStudy.judge(BOARD, playedWhenStuck, made, made), Finding.Fact.class)
                .map(Finding.Fact::name)
                .toList();
    }

    @Test
    void everyCutThatIsLackingIsNamed() {
        assertThat(advice(1364, 1364)).containsExactly("idle-moves", "no-bound", "counted");
        assertThat(advice(20, 300)).containsExactly("idle-moves", "counted");
        assertThat(advice(4, UNBOUNDED)).containsExactly("no-bound", "counted");
        assertThat(advice(4, SpeedStudy.made(BOARD, Contest.MOVES, new long[] {0})))
                .containsExactly("has-cuts", "counted");
    }
}
