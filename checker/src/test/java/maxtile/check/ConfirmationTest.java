package maxtile.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.diagnosis.Reveal;
import maxtile.mend.Fix;
import maxtile.mend.Mender;
import maxtile.suite.Suite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfirmationTest {
    private static final Report WRONG = Pretend.answering(board -> 3).check(Reveal.BOARD);

    private static Mender.Ruling rulingOn(Pretend mended) {
        return new Confirmation(mended, WRONG.settings(), WRONG.failure().orElseThrow()).of("");
    }

    private static Pretend hangingAt(int size, boolean runsAtJudgesSpeed) {
        return new Pretend(
                board -> board.size() == size ? Pretend.TIMED_OUT : Pretend.printing(Pretend.right(board) + "\n"),
                runsAtJudgesSpeed);
    }

    @Test
    void aRightTextPassesWithItsSlowestRun() {
        assertThat(rulingOn(Pretend.answering(Pretend::right)))
                .isEqualTo(new Mender.Ruling(true, Optional.empty(), false, new Fix.Proof(1, 20)));
    }

    @Test
    void aSmallBoardThatRefusesATextIsGiven() {
        Mender.Ruling ruling = rulingOn(hangingAt(3, true));

        assertThat(ruling.board().orElseThrow().size()).isEqualTo(3);
        assertThat(ruling.isMerelySlow()).isFalse();
    }

    @Test
    void onlyAJudgesClockOnALargeBoardMakesATextMerelySlow() {
        assertThat(rulingOn(hangingAt(20, true))).matches(ruling -> ruling.isMerelySlow() && !ruling.passes());
        assertThat(rulingOn(hangingAt(3, false))).matches(ruling -> !ruling.isMerelySlow() && !ruling.passes());
    }

    @Test
    void whereTimeIsNotJudgedAProofEndsBelowTheSizeThatWasTooSlow() {
        assertThat(rulingOn(hangingAt(12, false)))
                .matches(Mender.Ruling::passes)
                .extracting(Mender.Ruling::proof)
                .isEqualTo(new Fix.Proof(0, 11));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 13, 20})
    void aTextThatIsRightOnlyOnTheSuiteIsRefused(int size) {
        List<Board> suite = Suite.of(Suite.DEFAULT_SEED, Contest.MOVES).stream()
                .map(Suite.Case::board)
                .toList();
        Pretend fitted =
                Pretend.answering(board -> board.size() != size || suite.contains(board) ? Pretend.right(board) : 3);

        assertThat(rulingOn(fitted).board().orElseThrow().size()).isEqualTo(size);
    }
}
